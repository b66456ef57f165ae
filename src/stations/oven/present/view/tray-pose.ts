import type { Vector3 } from 'three/webgpu';

import { type OvenState, TRAY_TICKS } from '../../state.ts';
import { lerp, progress } from '../../../../engine/math/scalar.ts';
import { arch, since, smooth } from '../../../../render/easing.ts';
import { TRAY_AT_DOOR, TRAY_INSIDE, TRAY_ON_BENCH } from './dimensions.ts';

/** In the oven's axes. */
export interface TrayPose {
  readonly position: Vector3;
  /** Radians about y. */
  readonly spin: number;
  readonly isInDoorway: boolean;
}

const TURN_LIFT = 0.2;
/** The share of the way in at which the tray is squarely over the open door. */
const AT_DOOR_SHARE = 0.58;

/** Lifted, carried across over the open door, and slid in. `share` is 1 on the rack. */
function alongTheWay(share: number): Vector3 {
  const position = TRAY_ON_BENCH.clone().lerp(TRAY_AT_DOOR, smooth(share, 0.08, AT_DOOR_SHARE));
  position.y = lerp(TRAY_ON_BENCH.y, TRAY_AT_DOOR.y, smooth(share, 0, 0.2));
  return position.lerp(TRAY_INSIDE, smooth(share, AT_DOOR_SHARE - 0.1, 1));
}

function shareOfWayIn({ place, sinceTick }: OvenState['tray'], tick: number): number {
  if (place === 'entering') return progress(tick - sinceTick, 0, TRAY_TICKS.travel);
  if (place === 'leaving') return progress(tick - sinceTick, TRAY_TICKS.travel, 0);
  return place === 'oven' ? 1 : 0;
}

export function trayPose({ tray, show }: OvenState, tick: number): TrayPose {
  const wayIn = shareOfWayIn(tray, tick);
  const turn = progress(since(show.turnedTick, tick), 0, TRAY_TICKS.turn);
  const position = alongTheWay(wayIn);
  // The cavity is too narrow to turn in, so a tray on the rack is drawn out for it.
  const drawnOut = wayIn * smooth(arch(turn), 0, 0.85);
  position.lerp(TRAY_AT_DOOR, drawnOut);
  position.y += TURN_LIFT * arch(turn) * (1 - wayIn);
  const halfTurns = (tray.turned ? 0 : 1) + smooth(turn, 0.15 * wayIn, 1 - 0.15 * wayIn);
  const isInDoorway = wayIn > 0 && (wayIn < 1 || turn < 1);
  return { position, spin: Math.PI * halfTurns, isInDoorway };
}
