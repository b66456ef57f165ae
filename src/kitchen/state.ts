import type { Cooking } from './cooking.ts';
import type { ToasterSetup, ToasterState } from './toaster/state.ts';

/** What does not change during a cook. A station is absent on a day that does not use it. */
export interface KitchenSetup {
  readonly seed: number;
  readonly cooking: Cooking;
  readonly toaster?: ToasterSetup;
}

/** Plain JSON, so that it can be hashed and copied. With the fields, it is the whole of a cook. */
export interface KitchenState {
  /** Ticks done. */
  tick: number;
  /** Surfaces are numbered from 0 to just under this. */
  readonly surfaceCount: number;
  served: boolean;
  readonly toaster?: ToasterState;
}
