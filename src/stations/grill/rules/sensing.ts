// What the rules learn of the bed from its probe, and what a cook can see of the grill.
import { cellMiddle, type Picture } from '../../../engine/fields/summary.ts';
import { mean, toStep } from '../../../engine/math/scalar.ts';
import { roomOn } from '../../../sim/items/seating.ts';
import { itemsIn } from '../../../sim/items/slot.ts';
import { SIGN_STEP } from '../../../sim/percept.ts';
import { pictureIn, type Readings } from '../../../sim/readings.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import type { Scene } from '../../../sim/state.ts';
import {
  DEEPEST_COALS,
  type FireSign,
  GRATE,
  GRATE_FLOOR,
  type GrillPercept,
  type GrillSetup,
  type GrillState,
  hasCoals,
  type Kindling,
  SMOKES_FROM,
} from '../state.ts';
import { isSpitting, spotUnder } from './drip.ts';
import { piecesAt, sideOf } from './pieces.ts';

/** The mean of the cells whose middles are in a box, given by its edges in grid widths. */
function heatWithin(
  bed: Picture,
  left: number,
  right: number,
  front: number,
  back: number,
): number {
  const inBox = (_: unknown, cell: number): boolean => {
    const { x, y } = cellMiddle(cell);
    return x >= left && x <= right && y >= front && y <= back;
  };
  return mean(bed.filter(inBox).filter((heat) => heat !== null));
}

/** Of the hotter half, 0..1. */
export function glowOf({ zones }: GrillState): number {
  return Math.max(...zones) / DEEPEST_COALS;
}

export function sense(
  grill: GrillState,
  setup: GrillSetup,
  readings: Readings,
  scene: Scene,
): void {
  const bed = pictureIn(readings, grill.bed, 'zone');
  if (!bed) return;
  grill.zones = [heatWithin(bed, 0, 0.5, 0, 1), heatWithin(bed, 0.5, 1, 0, 1)];
  if (grill.chimney && grill.source)
    grill.source.bed = Math.min(setup.source.max, FULL_OUTPUT * glowOf(grill));
  for (const item of itemsIn(GRATE, scene)) {
    const [{ x, y }, room] = [item.at, roomOn(GRATE_FLOOR, item, scene)];
    spotUnder(item, grill).heat = heatWithin(bed, x - room.x, x + room.x, y - room.y, y + room.y);
  }
}

function fireSign(flame: number, warns: boolean): FireSign {
  if (flame > 0) return 'alight';
  return warns ? 'warning' : 'quiet';
}

const signOf = ({ warmth, flame }: Kindling): FireSign => fireSign(flame, warmth >= SMOKES_FROM);

export function perceive(
  grill: GrillState,
  setup: GrillSetup,
  _: Readings,
  scene: Scene,
): GrillPercept {
  const { chimney, rake, lidOn, towel } = grill;
  return {
    caught: chimney?.pourTick === null ? chimney.caught : null,
    glow: hasCoals(grill) ? toStep(glowOf(grill), SIGN_STEP) : null,
    raking: rake.down || rake.path.length > 0,
    lidOn,
    pieces: piecesAt(setup, scene).map((item) => {
      const spot = spotUnder(item, grill);
      return { id: item.id, side: sideOf(item), fat: fireSign(spot.flare, isSpitting(spot)) };
    }),
    grease: signOf(grill.grease),
    towel: towel?.awayTick === null ? signOf(towel) : null,
  };
}
