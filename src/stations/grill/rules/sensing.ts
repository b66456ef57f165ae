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
  RAKED_ROWS,
  SMOKES_FROM,
} from '../state.ts';
import { isSpitting, spotUnder } from './drip.ts';
import { piecesAt, piecesInHand, sideOf } from './pieces.ts';

/** The part of a row that raking clears, in grid widths. */
const ROW = { length: 0.44, reach: 0.14 };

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

/** Of the hotter half. The usual coals, heaped and fresh, would give 1. */
export function glowOf({ zones }: GrillState, { fuel }: GrillSetup): number {
  return (fuel.strength * Math.max(...zones)) / DEEPEST_COALS;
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
  const rowsFrom = (left: number): number[] =>
    RAKED_ROWS.map((y) => heatWithin(bed, left, left + ROW.length, y - ROW.reach, y + ROW.reach));
  grill.rows = { left: rowsFrom(0), right: rowsFrom(1 - ROW.length) };
  if (grill.chimney && grill.source)
    grill.source.bed = Math.min(setup.source.max, FULL_OUTPUT * glowOf(grill, setup));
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
  const inHand = piecesInHand(setup, scene);
  return {
    caught: chimney?.pourTick === null ? chimney.caught : null,
    glow: hasCoals(grill) ? toStep(glowOf(grill, setup), SIGN_STEP) : null,
    flame: chimney ? 0 : Math.round(grill.output),
    raking: rake.down || rake.path.length > 0,
    lidOn,
    pieces: piecesAt(setup, scene).map((item) => {
      const spot = spotUnder(item, grill);
      const fat = fireSign(spot.flare, isSpitting(spot));
      return { id: item.id, side: sideOf(item), fat, inHand: inHand.includes(item) };
    }),
    grease: signOf(grill.grease),
    towel: towel?.awayTick === null ? signOf(towel) : null,
  };
}
