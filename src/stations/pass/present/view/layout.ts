// In slice widths. The pass runs along the wall behind the plate and the jars, to the right of the bell.
import { Vector3 } from 'three/webgpu';

import type { Span } from '../../../../render/station-view.ts';
import { RAIL_PLACES } from '../../../../sim/service/rail.ts';

/** Half the width of a plate as it waits. */
export const WAITING_RADIUS = 0.58;
const PITCH = 1.22;
const END_MARGIN = 0.08;
const LEFT = 2.88;

export const SHELF = {
  span: [LEFT, LEFT + RAIL_PLACES * PITCH + 2 * END_MARGIN] as Span,
  back: -1.38,
  front: -0.1,
  /** Low, so that a cook who is looking down at the plate still sees it. */
  top: 0.46,
} as const;

/** The middle of the foot of the plate that waits at a place of the rail. */
export function seatAt(place: number): Vector3 {
  const x = LEFT + END_MARGIN + (place + 0.5) * PITCH;
  return new Vector3(x, SHELF.top, (SHELF.back + SHELF.front) / 2 + 0.03);
}
