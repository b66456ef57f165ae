// The chain at the grill: coals or gas → the bed's field → the grate → heat map → dry → brown.
import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import { cellMiddle, type Picture } from '../../../engine/fields/summary.ts';
import { seedFor } from '../../../engine/math/random.ts';
import { mean, progress, sum } from '../../../engine/math/scalar.ts';
import { shapeJobs } from '../../../sim/cooking.ts';
import { type Cues, cuesOf, NO_CUES, strongestCues } from '../../../sim/cues.ts';
import {
  donenessIn,
  pictureIn,
  type Readings,
  type Watch,
  watchCooking,
} from '../../../sim/readings.ts';
import { newBurner, stepBurner } from '../../../sim/sources/burner.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import type { SurfaceAllocator } from '../../../sim/station.ts';
import type { TickContext } from '../../../sim/state.ts';
import { blowAsh } from './ash.ts';
import { burnDown, layBed } from './bed.ts';
import { lowerDoneness, stepDrip } from './drip.ts';
import { BED, newCloth, newFire } from './fire-network.ts';
import { isBurning, stepGrillFire } from './fire.ts';
import { cookPiece, driveOf, newPiece } from './piece.ts';
import { stepRake } from './rake.ts';
import { burnsCoals, type GrillSetup } from './setup.ts';
import {
  DEEPEST_COALS,
  type GrillState,
  hasCoals,
  type Kindling,
  type Piece,
  ROUND_TICKS,
  sidesUpperFirst,
  SMOKES_FROM,
} from './state.ts';

const SIZZLING_LEVELS = [1, 10] as const;
/** Over less heat than this nothing is about to catch, and so nothing smells as if it were. */
const CATCHING_LEVEL = 4;
const FLAME_SMOKE = 0.7;
const SMOULDERING_SMOKE = 0.3;

export function newGrill(
  setup: GrillSetup,
  nextSurface: SurfaceAllocator,
  context: TickContext,
): GrillState {
  const { food, source } = setup;
  const grill: GrillState = {
    bed: nextSurface(),
    dial: 0,
    ...newBurner(source, seedFor(context.seed, 'grill source'), 'cold'),
    chimney: burnsCoals(setup) ? { lightTick: null, pourTick: null, caught: 0 } : null,
    rake: { at: GRID_MIDDLE, down: false, path: [] },
    zones: [0, 0],
    lidOn: false,
    lidTick: null,
    fanTick: null,
    spray: null,
    pieces: Array.from({ length: setup.pieces }, () => newPiece(setup, nextSurface)),
    chosen: null,
    fire: newFire(setup, context.env),
    cloth: newCloth(context.env),
    grease: { warmth: 0, flame: 0, left: setup.grease },
    towel: setup.hasTowel ? { warmth: 0, flame: 0, left: 1, awayTick: null } : null,
    thrownTick: null,
    flares: 0,
    waterOnFat: 0,
    sizzle: 0,
    cues: NO_CUES,
  };
  layBed(grill.bed, setup, context);
  const faces = grill.pieces.flatMap((piece) => piece.faces);
  context.ops.push({ kernel: 'shape', jobs: shapeJobs(faces, food, food.outline) });
  return grill;
}

function smokeOf({ warmth, flame }: Kindling): Cues {
  const smouldering = SMOULDERING_SMOKE * progress(warmth, SMOKES_FROM, 1);
  return { ...NO_CUES, smoke: Math.min(Math.max(smouldering, FLAME_SMOKE * flame), 1) };
}

function stepSigns(grill: GrillState, drive: number): void {
  const { pieces, grease, towel } = grill;
  const isOn = ({ place }: Piece): boolean => place === 'grate';
  const isOverFire = (piece: Piece): boolean =>
    isOn(piece) && piece.heatUnder * drive >= CATCHING_LEVEL;
  const sizzles = pieces
    .filter(isOn)
    .map(({ heatUnder }) => progress(heatUnder * drive, ...SIZZLING_LEVELS));
  grill.sizzle = Math.sqrt(sum(sizzles) / pieces.length);
  grill.cues = strongestCues([
    ...pieces.map((piece) =>
      cuesOf(lowerDoneness(piece), Math.max(...piece.peaks), isOverFire(piece)),
    ),
    ...pieces.map(({ flare }) => smokeOf({ warmth: 0, flame: flare, left: 1 })),
    ...[grease, towel].filter((kindling) => kindling !== null).map(smokeOf),
  ]);
}

export function stepGrill(grill: GrillState, setup: GrillSetup, context: TickContext): void {
  stepBurner(grill, grill.dial, context);
  const drive = driveOf(grill, setup, context);
  const turn = context.tick % ROUND_TICKS;
  // The bed comes first, so that the food and the fire feel this tick's coals.
  if (hasCoals(grill)) {
    stepRake(grill, setup, context);
    if (turn === 0) burnDown(grill, setup, isBurning(grill, BED), context);
    blowAsh(grill, setup, context);
  }
  stepGrillFire(grill, setup, mean(grill.zones) * drive, context);
  for (const piece of grill.pieces) stepDrip(grill, setup, piece, piece.heatUnder * drive, context);
  const due = grill.pieces[turn];
  if (due) cookPiece(grill, setup, due, context);
  stepSigns(grill, drive);
}

export function grillWatches({ bed, pieces, lidOn }: GrillState): Watch[] {
  const watchPiece = (piece: Piece): Watch[] => {
    const [upper, lower] = sidesUpperFirst(piece);
    if (piece.place !== 'grate') return [];
    return [{ surface: upper, field: 'browning', onShow: !lidOn }, ...watchCooking(lower, false)];
  };
  return [{ surface: bed, field: 'heat', onShow: true }, ...pieces.flatMap(watchPiece)];
}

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

export function senseGrill(
  grill: GrillState,
  { food: { room }, source }: GrillSetup,
  readings: Readings,
): void {
  const bed = pictureIn(readings, grill.bed, 'heat')!;
  grill.zones = [heatWithin(bed, 0, 0.5, 0, 1), heatWithin(bed, 0.5, 1, 0, 1)];
  if (grill.chimney)
    grill.source!.bed = Math.min(
      source.max,
      (FULL_OUTPUT * Math.max(...grill.zones)) / DEEPEST_COALS,
    );
  for (const piece of grill.pieces) {
    const { at, faces, doneness } = piece;
    piece.heatUnder = heatWithin(bed, at.x - room.x, at.x + room.x, at.y - room.y, at.y + room.y);
    piece.doneness = [
      donenessIn(readings, faces[0]) ?? doneness[0],
      donenessIn(readings, faces[1]) ?? doneness[1],
    ];
  }
}
