/** Something that happens once, for sound, captions and effects. It is not part of the state. */
export interface KitchenEvent {
  /** One of the kitchen's own, or one that a station gives a sound and a caption. */
  readonly kind: string;
  /** The words of a refusal or a remark. */
  readonly text?: string;
}

export function refuse({ events }: { readonly events: KitchenEvent[] }, reason: string): void {
  events.push({ kind: 'refused', text: reason });
}
