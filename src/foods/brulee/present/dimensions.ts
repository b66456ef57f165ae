import { Vector3 } from 'three/webgpu';

import { DISH_RADIUS } from '../../../sim/items/dish.ts';

// In slice widths, from the middle of the dish's foot.

export const DISH = {
  inside: 0.62,
  outside: 0.75,
  floorY: 0.035,
  sugarY: 0.2,
  rimY: 0.245,
} as const;
export const CRUST_THICKNESS = 0.012;
export const GRID_WIDTH = DISH.inside / DISH_RADIUS;

/** Where the judge's spoon goes in, in the dish's axes, and how much it takes. */
export const SPOONFUL = { x: 0.13, z: 0.17, radius: 0.16 } as const;
/** From there to where the spoon holds it up. */
export const SPOON_LIFT = new Vector3(0.4, 0.42, -0.1);
