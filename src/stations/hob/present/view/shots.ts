import { Vector3 } from 'three/webgpu';

import type { StationFrame } from '../../../../render/station-view.ts';
import { itemsIn } from '../../../../sim/items/slot.ts';
import { burnersOf, inUse, notInUse, slotOf } from '../../rules/burners.ts';
import { isWaiting } from '../../rules/food-commands.ts';
import { type Cooktop, hasWater, type HobSetup, panOf } from '../../rules/state.ts';
import { boxCorners, ringPoints, type Shot } from '../../../../render/camera/framing.ts';
import { BOARD_SIZE } from './larder.ts';
import {
  BOARD_TOP,
  BURNER,
  BUTTER_DISH,
  CLOTH_REST,
  DIAL_CENTRE,
  SALT_PIG,
  SAND_GLASS,
  sparePlace,
  TO_SECOND,
} from './layout.ts';
import { GLASS_HALF_HEIGHT } from './sand-glass.ts';
import type { VesselShape } from './vessels/vessel-shapes.ts';
import { LIFT_HEIGHT } from './vessels/vessels.ts';

const DIAL = ringPoints(DIAL_CENTRE, 0.48);
const FLAMES = ringPoints(BURNER.clone().setY(BURNER.y + 0.15), 1.35);
const BOARD = boxCorners(
  [-BOARD_SIZE.width / 2, 0, -BOARD_SIZE.depth / 2],
  [BOARD_SIZE.width / 2, 0, BOARD_SIZE.depth / 2],
).map((corner) => corner.add(BOARD_TOP));
const GLASS = [0, 2 * GLASS_HALF_HEIGHT].flatMap((y) =>
  ringPoints(SAND_GLASS.clone().setY(y), 0.42),
);
const SALT = ringPoints(SALT_PIG.clone().setY(0.5), 0.45);
const CLOTH = ringPoints(CLOTH_REST, 0.45);
const BUTTER = BUTTER_DISH.clone().add(new Vector3(0, 0.3, 0));
/** A deep vessel is looked into from higher up. */
const PITCH = { whole: 0.72, pan: 0.88, pot: 0.95 } as const;

/** How many things stand in the row beside the hob. The lid lies past the last of the spare vessels. */
export function sparesOf(setup: HobSetup): number {
  return Object.keys(setup.pans).length - Number(!hasWater(setup));
}

/** A bell further off than this is beyond another station, and would shrink the hob. */
const BELL_IN_SIGHT_X = 3.5;
/** So would the rest of a longer row, which are left to their buttons. */
const MOST_SPARES_IN_SIGHT = 2;

/** With two burners, the camera swings this far round toward the one in use, in radians. */
const SWING = 0.12;
/** So much of the other pan is kept in the picture, from its middle, which holds its food. */
const OTHER_RADIUS = 0.55;

/** Whether all that is left to see is the plate. In a morning the hob is soon wanted again, and far from it. */
function isFinishedWith(frame: StationFrame<Cooktop, HobSetup>): boolean {
  const { state, own, kitchen } = frame;
  const isEmpty = burnersOf(state).every((hob) => itemsIn(slotOf(hob), frame).length === 0);
  const hasMore = kitchen.rail !== undefined || own.tasks.some((task) => isWaiting(task, frame));
  return isEmpty && inUse(state).lastOut !== null && !hasMore;
}

/** `seat` is that of the vessel in use. */
export function hobShot(
  shape: VesselShape,
  seat: Vector3,
  frame: StationFrame<Cooktop, HobSetup>,
): Shot {
  const { state: cooktop, own: setup, plateRim, bell } = frame;
  const [hob, other] = [inUse(cooktop), notInUse(cooktop)];
  const atThisBurner = (point: Vector3): Vector3 => point.clone().setX(point.x + seat.x - BURNER.x);
  const rimHeight = seat.y + shape.height + (hob.lifted ? LIFT_HEIGHT : 0);
  const rim = ringPoints(seat.clone().setY(rimHeight), shape.rim + 0.05);
  const dial = DIAL.map(atThisBurner);
  const side = hob === cooktop ? 1 : -1;
  const otherPan = other
    ? ringPoints(seat.clone().addScaledVector(TO_SECOND, side), OTHER_RADIUS)
    : [];
  const swing = other ? side * SWING : 0;
  const beside = [...dial, ...(setup.hasGlass ? GLASS : [])];
  const salt = setup.hasSalt ? SALT : [];
  if (itemsIn(slotOf(hob), frame).length > 0) {
    const isDry = panOf(hob, setup).held === 0;
    // In a morning it is always out, and seldom wanted.
    const isButterDue = setup.hasButter && hob.butter === null && !frame.kitchen.rail && !other;
    // A dry pan may lose its far rim, which brings the food closer.
    const floor = ringPoints(seat.clone().setY(rimHeight - shape.height / 2), shape.floor);
    return {
      subject: [...(isDry ? floor : rim), ...beside, ...otherPan],
      surroundings: isButterDue ? [BUTTER] : [],
      yaw: other ? swing : -0.1,
      pitch: isDry ? PITCH.pan : PITCH.pot,
    };
  }
  if (isFinishedWith(frame)) {
    const subject = [...plateRim, ...bell, ...dial, ...salt];
    return { subject, surroundings: [BURNER], yaw: -0.05, pitch: PITCH.pan };
  }
  const spares = Math.min(sparesOf(setup) - Number(hob.lidOn), MOST_SPARES_IN_SIGHT);
  const spare = spares > 0 && !other ? ringPoints(sparePlace(spares - 1), 1.2) : [];
  const subject = [
    ...rim,
    ...FLAMES.map(atThisBurner),
    ...beside,
    ...BOARD,
    ...salt,
    ...spare,
    ...(setup.hasCloth && hob.butter ? CLOTH : []),
    ...otherPan,
  ];
  const nearby = hob === cooktop ? bell.filter(({ x }) => x < BELL_IN_SIGHT_X) : [];
  return { subject, surroundings: nearby, yaw: other ? swing : 0.04, pitch: PITCH.whole };
}
