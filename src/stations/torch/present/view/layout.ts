import { Vector3 } from 'three/webgpu';

import { SUGAR_RADIUS } from '../../rules/state.ts';
import type { Point } from '../../../../engine/math/geometry.ts';
import { PLATE_CENTRE, PLATE_WELL_Y } from '../../../../render/serving/plate.ts';

// In slice widths. The dish stands on the plate all day, and its heights are from its own foot.

export const DISH = {
  inside: 0.62,
  outside: 0.75,
  floorY: 0.035,
  sugarY: 0.2,
  rimY: 0.245,
} as const;
export const CRUST_THICKNESS = 0.012;
export const GRID_WIDTH = DISH.inside / SUGAR_RADIUS;
export const SUGAR_CENTRE = PLATE_CENTRE.clone().setY(PLATE_WELL_Y + DISH.sugarY);

/** Where the judge's spoon goes in, in the dish's axes, and how much it takes. */
export const SPOONFUL = { x: 0.13, z: 0.17, radius: 0.16 } as const;
/** From there to where the spoon holds it up. */
export const SPOON_LIFT = new Vector3(0.4, 0.42, -0.1);

export const TORCH_STAND = new Vector3(3.5, 0, 2.25);
export const BERRY_BOWL = new Vector3(0.82, 0, 2.3);
export const ALARM = { x: 2.2, y: 0.6 } as const;

/** A point of the sugar's grid, in the room. */
export function onSugar({ x, y }: Point): Vector3 {
  return new Vector3(x - 0.5, 0, 0.5 - y).multiplyScalar(GRID_WIDTH).add(SUGAR_CENTRE);
}
