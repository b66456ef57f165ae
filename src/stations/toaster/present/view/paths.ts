// How a slice goes into the slot, and comes out of it.
import { Quaternion, Vector3 } from 'three/webgpu';

import { lerp, progress } from '../../../../engine/math/scalar.ts';
import { smooth } from '../../../../render/easing.ts';
import type { Pose } from '../../../../render/pose.ts';
import type { Journey } from '../../../../render/station-view.ts';
import { PLATE } from '../../../../sim/items/slot.ts';
import { SLOT } from '../../state.ts';
import { CLEAR_Y } from './dimensions.ts';

export const POP_APEX_Y = 2.85;
/** The share of a carry that brings the slice over the slot. The rest lowers it in. */
const CARRY_SHARE = 0.68;

function tilted(quarterTurns: number): Quaternion {
  return new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), (quarterTurns * Math.PI) / 2);
}

export const UPRIGHT = tilted(1);

/** Lifted from where it lies, stood up over the slot, and let down into it. */
function lowered(outside: Pose, seat: Pose, share: number): Pose {
  const lifted = 1 - (1 - progress(share, 0, CARRY_SHARE)) ** 2;
  const aloft = lerp(outside.position.y, CLEAR_Y + 0.12, lifted);
  const position = outside.position.clone().lerp(seat.position, smooth(share, 0.08, CARRY_SHARE));
  position.y = lerp(aloft, seat.position.y, smooth(share, CARRY_SHARE, 1));
  const turn = outside.turn.clone().slerp(seat.turn, smooth(share, 0.05, CARRY_SHARE * 0.85));
  return { position, turn };
}

/** Gravity is constant throughout. The slot guides it straight up, and then its pace across is constant too. */
function popped({ from, to, share }: Journey): Pose {
  const fallFrom = (y: number): number => Math.sqrt(POP_APEX_Y - y);
  // A fall takes a time that goes with the root of its height.
  const [rise, fall] = [fallFrom(from.position.y), fallFrom(to.position.y)];
  const pastApex = lerp(-rise, fall, share);
  const airborne = progress(pastApex, -fallFrom(CLEAR_Y), fall);
  const position = from.position.clone().lerp(to.position, airborne);
  position.y = POP_APEX_Y - pastApex * pastApex;
  // Three quarters of a forward somersault brings the face on show uppermost.
  const tumble = tilted(1 + 3 * smooth(airborne));
  const turn = new Quaternion().slerp(to.turn, airborne).multiply(tumble);
  return { position, turn };
}

export function slicePath(journey: Journey): Pose | null {
  const { item, left, from, to, share } = journey;
  if (item.slot === SLOT) return lowered(from, to, share);
  if (left !== SLOT) return null;
  return item.slot === PLATE ? popped(journey) : lowered(to, from, 1 - share);
}
