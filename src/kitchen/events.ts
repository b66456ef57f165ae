/** Things that happen once, for sound, captions and effects. They are not part of the state. */
export type KitchenEvent =
  | { readonly kind: 'breadTaken' }
  | { readonly kind: 'sliceBinned' }
  | { readonly kind: 'sliceSeated' }
  | { readonly kind: 'dialTurned' }
  | { readonly kind: 'leverDown' }
  | { readonly kind: 'leverUp' }
  | { readonly kind: 'popped' }
  | { readonly kind: 'landed' }
  | { readonly kind: 'sliceTurned' }
  | { readonly kind: 'served' }
  | { readonly kind: 'refused'; readonly reason: string };
