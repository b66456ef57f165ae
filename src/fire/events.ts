/** An event, with its nodes given as a `Handle`: an index or an object. */
export type EventOf<Handle> =
  | { readonly kind: 'ignition'; readonly node: Handle }
  /** Follows the ignition of a node that another fire was heating. */
  | { readonly kind: 'spread'; readonly node: Handle; readonly from: Handle }
  | { readonly kind: 'extinguished'; readonly node: Handle; readonly reason: ReasonToGoOut };

export type ReasonToGoOut = 'fuel' | 'water';

export type FireEvent = EventOf<number>;
