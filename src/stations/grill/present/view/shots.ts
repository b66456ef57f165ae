import { Vector3 } from 'three/webgpu';

import type { GrillState } from '../../rules/state.ts';
import { boxCorners, ringPoints, type Shot } from '../../../../render/camera/framing.ts';
import { PLATE_CENTRE, PLATE_RIM } from '../../../../render/serving/plate.ts';
import { CHIMNEY } from './chimney-model.ts';
import { CHIMNEY_STAND } from './chimney.ts';
import { LID_HEIGHT } from './kettle.ts';
import {
  BOARD_SIZE,
  BOARD_TOP,
  DIAL_CENTRE,
  FAN_REST,
  GRATE_CENTRE,
  GRILL_BELL,
  RIM,
  SPRAY_REST,
  TOWEL_REST,
} from './layout.ts';

const GRATE = ringPoints(GRATE_CENTRE, RIM.radius);
const BOARD = boxCorners(
  [-BOARD_SIZE.width / 2, 0, -BOARD_SIZE.depth / 2],
  [BOARD_SIZE.width / 2, 0, BOARD_SIZE.depth / 2],
).map((corner) => corner.add(BOARD_TOP));
const DIAL = ringPoints(DIAL_CENTRE, 0.45);
const BELL = ringPoints(GRILL_BELL, 0.45);
const CHIMNEY_FLAMES = CHIMNEY_STAND.clone().setY(CHIMNEY.height + 1);
const ABOVE_LID = GRATE_CENTRE.clone().setY(LID_HEIGHT + 1.6);
/** Enough of the plate, and of the lid on its hook, to drop something on or take hold of. */
const PLATE_EDGE = PLATE_CENTRE.clone().add(new Vector3(-0.8, 0, 0));
const LID_EDGE = GRATE_CENTRE.clone().add(new Vector3(0, 0.15, -2.2));
/** Keeps the fire out from under the ticket, which hangs at the top left of a wide screen. */
const TICKET_ROOM = GRATE_CENTRE.clone().add(new Vector3(-2.95, 0, 0));
/** Indoors only. The outdoors has one pitch, which its land is bent to. */
const PITCH = { lighting: 0.62, working: 0.95, plated: 0.8 } as const;

export function grillShot({ chimney, pieces, lidOn, towel, grease }: GrillState): Shot {
  if (chimney && chimney.pourTick === null) {
    const subject = [...GRATE, CHIMNEY_FLAMES];
    return { subject, surroundings: [], yaw: 0.1, pitch: PITCH.lighting };
  }
  const dial = chimney ? [] : DIAL;
  const isBurning = grease.flame > 0 || (towel?.flame ?? 0) > 0;
  if (pieces.every(({ place }) => place === 'plate') && !isBurning) {
    const subject = [...PLATE_RIM, ...BELL, ...dial];
    return { subject, surroundings: [GRATE_CENTRE], yaw: -0.05, pitch: PITCH.plated };
  }
  const isLoading = pieces.some(({ place }) => place === 'board');
  const subject = [...GRATE, ...dial, LID_EDGE, ...(isLoading ? BOARD : [PLATE_EDGE])];
  if (lidOn) subject.push(ABOVE_LID);
  if (towel && towel.awayTick === null) subject.push(TOWEL_REST, SPRAY_REST);
  const surroundings = [TICKET_ROOM, ...(chimney ? [FAN_REST] : [])];
  return { subject, surroundings, yaw: 0, pitch: PITCH.working };
}
