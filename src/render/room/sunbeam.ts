import type { Vector3 } from 'three/webgpu';

import { lerp } from '../../engine/math/scalar.ts';
import { smooth } from '../easing.ts';
import { KITCHEN_LIGHT } from '../shading/daylight.ts';

const TO_SUN = KITCHEN_LIGHT.toSun;

/** The window's panes as [from, to], measured where the beam crosses the x that it lights. */
const PANES_UP = [
  [-3.3, -0.75],
  [-0.5, 2.15],
  [2.4, 5.2],
] as const;
const PANES_ALONG = [
  [-4.9, -2.75],
  [-2.55, -0.4],
  [-0.2, 1.95],
  [2.15, 5],
] as const;
const PENUMBRA_WIDTHS = 0.085;
/** Outside the beam, the bright window still lights things from the same side. */
const GLOW_SHARE = 0.2;

/** The room is lit a little harder than the food, so that the beam reads as sunshine. */
const BEAM_SHARE = 1.22;

function openness(panes: readonly (readonly [number, number])[], position: number): number {
  let open = 0;
  for (const [from, to] of panes) {
    const entered = smooth(position, from - PENUMBRA_WIDTHS, from + PENUMBRA_WIDTHS);
    open += entered - smooth(position, to - PENUMBRA_WIDTHS, to + PENUMBRA_WIDTHS);
  }
  return open;
}

/** The share of the sun that reaches a point, through one window for each of `sunlitXs`. */
export function sunbeam(point: Vector3, sunlitXs: readonly number[]): number {
  let open = 0;
  for (const sunlitX of sunlitXs) {
    const distance = (sunlitX - point.x) / TO_SUN.x;
    const up = openness(PANES_UP, point.y + TO_SUN.y * distance);
    const along = openness(PANES_ALONG, point.z + TO_SUN.z * distance);
    open = Math.max(open, up * along);
  }
  return lerp(GLOW_SHARE, BEAM_SHARE, open);
}
