import { Vector3 } from 'three/webgpu';

import type { StationFrame } from '../../../../render/station-view.ts';
import { itemsIn } from '../../../../sim/items/slot.ts';
import { type OvenState, TRAY } from '../../state.ts';
import { boxCorners, type Shot } from '../../../../render/camera/framing.ts';
import { WALL_Z } from '../../../../render/room/dimensions.ts';
import { BELL_CENTRE } from '../../../../render/serving/bell.ts';
import {
  BODY,
  CAVITY,
  DIAL_ALONG,
  DOOR_LENGTH,
  HINGE,
  inRoom,
  onSlope,
  TRAY_INSIDE,
  TRAY_ON_BENCH,
} from './dimensions.ts';

export const OVEN_BELL_CENTRE = inRoom(new Vector3(-2.4, BELL_CENTRE.y, 0.55));
export const OVEN_ALARM = inRoom(new Vector3(BODY.right + 0.62, 0.55, WALL_Z));

const WINDOW = [-CAVITY.reach, CAVITY.reach].flatMap((x) =>
  [0.18, DOOR_LENGTH].map((along) => inRoom(onSlope(x, along, 0.1))),
);
const DIAL = inRoom(onSlope(BODY.right, DIAL_ALONG));
const WHOLE = [...WINDOW, DIAL, inRoom(new Vector3(BODY.right, 0, HINGE.z + 0.2))];
const OPEN_DOOR = inRoom(new Vector3(0, 0.2, HINGE.z + DOOR_LENGTH + 0.1));
const BENCH = boxCorners([-1.45, 0, -1], [1.45, 0.3, 1]).map((corner) =>
  inRoom(corner.add(TRAY_ON_BENCH)),
);

const ROASTING: Shot = {
  subject: WINDOW,
  surroundings: [DIAL, OVEN_ALARM],
  yaw: 0.03,
  pitch: 0.72,
};
/** Melting is judged by eye, so this leaves out the ends of the tray. */
const MELTING: Shot = {
  ...ROASTING,
  subject: boxCorners([-0.8, 0, -0.9], [0.8, 0.3, 0.7]).map((corner) =>
    inRoom(corner.add(TRAY_INSIDE)),
  ),
  surroundings: [DIAL],
};
const SETTING: Shot = { ...ROASTING, subject: WHOLE };
const REACHING_IN: Shot = { ...ROASTING, subject: [...WHOLE, OPEN_DOOR] };
const LOADING: Shot = {
  subject: [...WHOLE, ...BENCH, OPEN_DOOR],
  surroundings: [],
  yaw: -0.06,
  pitch: 0.6,
};
const RESTING: Shot = {
  subject: BENCH,
  surroundings: [inRoom(onSlope(-0.6, DOOR_LENGTH / 2))],
  yaw: -0.08,
  pitch: 0.74,
};

export function ovenShot(frame: StationFrame<OvenState>): Shot {
  const { tray, doorOpen, dial, topHeat } = frame.state;
  if (tray.place === 'oven' && doorOpen) return REACHING_IN;
  if (tray.place === 'oven' && dial > 0) return topHeat ? MELTING : ROASTING;
  if (tray.place === 'oven') return SETTING;
  const isRoasted =
    tray.place === 'bench' && itemsIn(TRAY, frame).some(({ cooked }) => cooked['roast']);
  return isRoasted ? { ...RESTING, subject: [...BENCH, ...frame.bell] } : LOADING;
}
