import { Vector3 } from 'three/webgpu';

import type { StationFrame } from '../../../../render/station-view.ts';
import { itemsIn, PLATE } from '../../../../sim/items/slot.ts';
import { unrakedRow } from '../../rules/heap.ts';
import { glowOf } from '../../rules/sensing.ts';
import { BOARD, type GrillSetup, type GrillState } from '../../state.ts';
import { boxCorners, ringPoints, type Shot } from '../../../../render/camera/framing.ts';
import { CHIMNEY } from './fire/chimney-model.ts';
import { CHIMNEY_STAND } from './fire/chimney.ts';
import { LID_HEIGHT } from './bowl/kettle.ts';
import {
  BOARD_SIZE,
  BOARD_TOP,
  DIAL_CENTRE,
  FAN_REST,
  GRATE_CENTRE,
  RIM,
  SPRAY_REST,
  TOWEL_REST,
} from './layout.ts';

const RIM_POINTS = ringPoints(GRATE_CENTRE, RIM.radius);
const BOARD_CORNERS = boxCorners(
  [-BOARD_SIZE.width / 2, 0, -BOARD_SIZE.depth / 2],
  [BOARD_SIZE.width / 2, 0, BOARD_SIZE.depth / 2],
).map((corner) => corner.add(BOARD_TOP));
const DIAL = ringPoints(DIAL_CENTRE, 0.45);
const FAN = ringPoints(FAN_REST, 0.45);
/** The fan comes into shot a little before the coals are said to be fading. */
const FAN_WANTED_GLOW = 0.5;
const CHIMNEY_FLAMES = CHIMNEY_STAND.clone().setY(CHIMNEY.height + 1);
const ABOVE_LID = GRATE_CENTRE.clone().setY(LID_HEIGHT + 1.6);
/** The plate is kept in shot if its near edge is this close, to drop something on. */
const PLATE_REACH = 4;
/** Enough of the lid on its hook to take hold of. */
const LID_EDGE = GRATE_CENTRE.clone().add(new Vector3(0, 0.15, -2.2));
/** Indoors only. The outdoors has one pitch, which its land is bent to. */
const PITCH = { lighting: 0.62, working: 0.95, plated: 0.8 } as const;

export function grillShot(frame: StationFrame<GrillState, GrillSetup>): Shot {
  const { chimney, lidOn, towel, grease, fanTick } = frame.state;
  if (chimney && chimney.pourTick === null) {
    const subject = [...RIM_POINTS, CHIMNEY_FLAMES];
    return { subject, surroundings: [], yaw: 0.1, pitch: PITCH.lighting };
  }
  const dial = chimney ? [] : DIAL;
  const isBurning = grease.flame > 0 || (towel?.flame ?? 0) > 0;
  const isLoading = itemsIn(BOARD, frame).length > 0;
  const [plateEdge = GRATE_CENTRE] = frame.plateRim.toSorted((first, second) => first.x - second.x);
  const plate =
    plateEdge.x - GRATE_CENTRE.x < PLATE_REACH ? [plateEdge.clone().setX(plateEdge.x + 0.2)] : [];
  const isDone = frame.kitchen.items.every(({ slot, cooked }) => slot === PLATE && cooked['grill']);
  if (isDone && !isBurning && plate.length > 0) {
    const subject = [...frame.plateRim, ...frame.bell, ...dial];
    return { subject, surroundings: [GRATE_CENTRE], yaw: -0.05, pitch: PITCH.plated };
  }
  const subject = [...RIM_POINTS, ...dial, LID_EDGE, ...(isLoading ? BOARD_CORNERS : plate)];
  if (lidOn) subject.push(ABOVE_LID);
  if (towel && towel.awayTick === null) subject.push(TOWEL_REST, SPRAY_REST);
  // Once used it stays, or the picture would change with every waft.
  const isFanWanted = fanTick !== null || glowOf(frame.state, frame.own) < FAN_WANTED_GLOW;
  // Coals that lie thin are dull too, but want the rake.
  const isRaking = isLoading && unrakedRow(frame.state) !== null;
  if (chimney && isFanWanted && !isRaking) subject.push(...FAN);
  const surroundings = chimney ? [FAN_REST] : [];
  return { subject, surroundings, yaw: 0, pitch: PITCH.working };
}
