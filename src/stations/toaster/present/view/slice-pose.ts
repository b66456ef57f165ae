import { Vector3 } from 'three/webgpu';

import { TICKS_PER_SECOND } from '../../../../sim/clock.ts';
import { type SlicePlace, TRAVEL_TICKS } from '../../rules/state.ts';
import { lerp, progress } from '../../../../engine/math/scalar.ts';
import { SLICE_THICKNESS } from '../../../../foods/bread/present/slice-geometry.ts';
import { arch, smooth } from '../../../../render/easing.ts';
import { PLATE_CENTRE, PLATE_WELL_Y } from '../../../../render/serving/plate.ts';
import { CLEAR_Y, LOWERED_SLICE_Y } from './dimensions.ts';
import { type Flight, flightPoint } from './flight.ts';

export interface Pose {
  readonly position: Vector3;
  /** Radians about x: 0 is upright and facing the cook. */
  readonly tilt: number;
  /** The share of its thickness that it has lost to an impact. */
  readonly squash: number;
}

const FLAT = -Math.PI / 2;
const ON_PLATE = PLATE_CENTRE.clone().setY(PLATE_WELL_Y + SLICE_THICKNESS / 2);
/** The share of a carry that brings the slice over the slot. The rest lowers it in. */
const CARRY_SHARE = 0.68;
const SQUASH_SECONDS = 0.1;
const BOUNCE_SECONDS = 0.2;
const BOUNCE_HEIGHT = 0.07;

export const POP: Flight = {
  from: { x: 0, y: LOWERED_SLICE_Y, z: 0 },
  to: ON_PLATE,
  apexY: 2.85,
  clearY: CLEAR_Y,
};

/** Lifted from where it lies, stood up over the slot, and let down into it. */
function carried(from: Vector3, seatY: number, share: number): Pose {
  const across = smooth(share, 0.08, CARRY_SHARE);
  const lifted = 1 - (1 - progress(share, 0, CARRY_SHARE)) ** 2;
  const y = lerp(lerp(from.y, CLEAR_Y + 0.12, lifted), seatY, smooth(share, CARRY_SHARE, 1));
  const position = new Vector3(from.x * (1 - across), y, from.z * (1 - across));
  return { position, tilt: FLAT * (1 - smooth(share, 0.05, CARRY_SHARE * 0.85)), squash: 0 };
}

function flying(share: number): Pose {
  const { x, y, z, airborne } = flightPoint(POP, share);
  // Three quarters of a forward somersault brings the face on show uppermost.
  const tumble = (FLAT + 2 * Math.PI) * smooth(airborne);
  return { position: new Vector3(x, y, z), tilt: tumble, squash: 0 };
}

function landed(seconds: number): Pose {
  const squash = 0.45 * arch(progress(seconds, 0, SQUASH_SECONDS));
  const bounce = arch(progress(seconds, SQUASH_SECONDS, SQUASH_SECONDS + BOUNCE_SECONDS));
  const position = ON_PLATE.clone();
  position.y += bounce * BOUNCE_HEIGHT - (squash * SLICE_THICKNESS) / 2;
  return { position, tilt: FLAT, squash };
}

/** Where a slice is, `ticks` after it came to `place`. `seatY` is the carriage's height for it. */
export function slicePose(place: SlicePlace, ticks: number, board: Vector3, seatY: number): Pose {
  switch (place) {
    case 'loading':
      return carried(board, seatY, ticks / TRAVEL_TICKS.loading);
    case 'returning':
      return carried(ON_PLATE, seatY, ticks / TRAVEL_TICKS.returning);
    case 'flying':
      return flying(ticks / TRAVEL_TICKS.flying);
    case 'plate':
      return landed(ticks / TICKS_PER_SECOND);
    case 'slot':
      return { position: new Vector3(0, seatY, 0), tilt: 0, squash: 0 };
  }
}
