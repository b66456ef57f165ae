import { Vector3 } from 'three/webgpu';

import type { KitchenSetup } from '../../sim/state.ts';

/** What shares a plate: the toaster's slice, the oven's roast and the hob's food. */
export type Course = 'toast' | 'roast' | 'fry';

/** How much wider than the plate a platter is. */
export const PLATTER_SCALE = 1.4;

/** Where each course lies on a platter, from its middle, in slice widths. */
export const PLATTER_SEATS: Readonly<Record<Course, Vector3>> = {
  toast: new Vector3(-0.42, 0, -0.25),
  roast: new Vector3(0.56, 0, -0.26),
  fry: new Vector3(0.1, 0, 0.64),
};

/** A roast can go on toast, but with something from the hob they need more room. */
export function needsPlatter({ toaster, oven, hob }: KitchenSetup): boolean {
  return hob !== undefined && (toaster ?? oven) !== undefined;
}
