import { Vector3 } from 'three/webgpu';

import { itemsIn } from '../../../../sim/items/slot.ts';
import { isWaiting } from '../../rules/food-commands.ts';
import { hasWater, type HobSetup, PAN, panOf } from '../../rules/state.ts';
import { boxCorners, ringPoints, type Shot } from '../../../../render/camera/framing.ts';
import { BOARD_SIZE } from './larder.ts';
import {
  BOARD_TOP,
  BURNER,
  BUTTER_DISH,
  DIAL_CENTRE,
  SALT_PIG,
  SAND_GLASS,
  sparePlace,
} from './layout.ts';
import { GLASS_HALF_HEIGHT } from './sand-glass.ts';
import type { VesselShape } from './vessels/vessel-shapes.ts';
import { type HobFrame, LIFT_HEIGHT } from './vessels/vessels.ts';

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

export function hobShot(shape: VesselShape, seat: number, frame: HobFrame): Shot {
  const { state: hob, own: setup, plateRim, bell } = frame;
  const rimHeight = BURNER.y + seat + shape.height + (hob.lifted ? LIFT_HEIGHT : 0);
  const rim = ringPoints(BURNER.clone().setY(rimHeight), shape.rim + 0.05);
  const beside = [...DIAL, ...(setup.hasGlass ? GLASS : [])];
  const salt = setup.hasSalt ? SALT : [];
  if (itemsIn(PAN, frame).length > 0) {
    const isDry = panOf(hob, setup).held === 0;
    const butter = setup.hasButter && hob.butter === null ? [BUTTER] : [];
    // A dry pan may lose its far rim, which brings the food closer.
    const floor = ringPoints(BURNER.clone().setY(rimHeight - shape.height / 2), shape.floor);
    const subject = [...(isDry ? floor : rim), ...beside];
    return {
      subject,
      surroundings: butter,
      yaw: -0.1,
      pitch: isDry ? PITCH.pan : PITCH.pot,
    };
  }
  if (hob.lastOut !== null && !setup.tasks.some((task) => isWaiting(task, frame))) {
    const subject = [...plateRim, ...bell, ...DIAL, ...salt];
    return { subject, surroundings: [BURNER], yaw: -0.05, pitch: PITCH.pan };
  }
  const spares = Math.min(sparesOf(setup) - Number(hob.lidOn), MOST_SPARES_IN_SIGHT);
  const spare = spares > 0 ? ringPoints(sparePlace(spares - 1), 1.2) : [];
  const subject = [...rim, ...FLAMES, ...beside, ...BOARD, ...salt, ...spare];
  const nearby = bell.filter(({ x }) => x < BELL_IN_SIGHT_X);
  return { subject, surroundings: nearby, yaw: 0.04, pitch: PITCH.whole };
}
