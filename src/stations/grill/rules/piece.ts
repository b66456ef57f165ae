// A round of one piece: its sides by the cooking chain, and its inside by the rod.
import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import type { Job } from '../../../engine/fields/ops.ts';
import { factorOf, shareOf } from '../../../engine/math/fixed.ts';
import { seedFor } from '../../../engine/math/random.ts';
import { mean, progress } from '../../../engine/math/scalar.ts';
import { cookJob } from '../../../sim/cooking.ts';
import { scaledPlacement } from '../../../sim/sources/pattern.ts';
import {
  type Exposure,
  inAir,
  meanKelvin,
  newInside,
  stepInside,
} from '../../../sim/items/inside.ts';
import { flameStrength } from '../../../sim/sources/environment.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import type { SurfaceAllocator } from '../../../sim/station.ts';
import type { TickContext } from '../../../sim/state.ts';
import { burnsCoals, type GrillSetup } from './setup.ts';
import { GRATE_BARS, type GrillState, type Piece, ROUND_TICKS, sidesUpperFirst } from './state.ts';

/** What reaches food of the bed's heat, through a bar and between two. */
const ON_BAR = 1.3;
const IN_GAP = 0.86;
/** The air in the bowl, as a share of the bed's mean heat: open, and with the lid trapping it. */
const OPEN_AIR = 0.45;
const TRAPPED_AIR = 1.15;
/** Hot air cooks the inside, but has only this share of the coals' power to brown. */
const AIR_BROWNS = 0.03;
/** Flames add this much heat for each unit of the fuel's flare gain. */
const FLARE_HEAT = 0.45;
/** A flame licks one place for this long. */
const LICK_TICKS = 48;
const KELVIN_PER_LEVEL = 25;
const GRILLING_H = 20;
/** Juice starts to bead this many kelvin before a piece is cooked through, and is golden this many after. */
const JUICE_KELVIN = [-24, 6] as const;

export function newPiece({ food }: GrillSetup, nextSurface: SurfaceAllocator): Piece {
  const doneness = { browning: 0, dryness: food.startDryness, charred: 0 };
  return {
    faces: [nextSurface(), nextSurface()],
    place: 'board',
    at: GRID_MIDDLE,
    from: { place: 'board', at: GRID_MIDDLE },
    moveTick: null,
    flipped: false,
    flipTick: null,
    heatUnder: 0,
    drip: 0,
    flare: 0,
    juice: 0,
    doneness: [doneness, doneness],
    ...newInside(food),
  };
}

/** The output that the bed's field is a share of. Coals keep their own strength in the field. */
export function driveOf({ source }: GrillState, setup: GrillSetup, { env }: TickContext): number {
  return burnsCoals(setup) ? FULL_OUTPUT * flameStrength(env) : source!.steady;
}

function airOf({ zones, lidOn }: GrillState): number {
  return mean(zones) * (lidOn ? TRAPPED_AIR : OPEN_AIR);
}

function searJobs(
  grill: GrillState,
  { food, source }: GrillSetup,
  piece: Piece,
  { seed, tick }: TickContext,
): Job<'sear'>[] {
  const [upper, lower] = sidesUpperFirst(piece);
  const below: Job<'sear'> = {
    surface: lower,
    bed: grill.bed,
    placement: scaledPlacement({ x: piece.flipped, y: false }, food.size, piece.at),
    bars: GRATE_BARS,
    onBar: factorOf(ON_BAR),
    inGap: factorOf(IN_GAP),
    surround: shareOf(airOf(grill) * AIR_BROWNS),
    flare: factorOf((piece.flare + grill.grease.flame) * source.flareGain * FLARE_HEAT),
    seed: seedFor(seed, `licks ${lower} ${Math.floor(tick / LICK_TICKS)}`),
  };
  return grill.lidOn ? [below, { ...below, surface: upper, onBar: 0, inGap: 0 }] : [below];
}

function exposures(
  grill: GrillState,
  piece: Piece,
  drive: number,
  ambientKelvin: number,
): [front: Exposure, back: Exposure] {
  if (piece.place !== 'grate') return [inAir(ambientKelvin), inAir(ambientKelvin)];
  const facing = (heat: number): Exposure => ({
    kelvin: ambientKelvin + heat * drive * KELVIN_PER_LEVEL,
    h: GRILLING_H,
  });
  const lower = facing(Math.max(piece.heatUnder, airOf(grill)));
  const upper = grill.lidOn ? facing(airOf(grill)) : inAir(ambientKelvin);
  return piece.flipped ? [lower, upper] : [upper, lower];
}

export function cookPiece(
  grill: GrillState,
  setup: GrillSetup,
  piece: Piece,
  context: TickContext,
): void {
  // It waits on the board as it came from the fridge.
  if (piece.place === 'board') return;
  const { food } = setup;
  const drive = driveOf(grill, setup, context);
  stepInside(piece, food, exposures(grill, piece, drive, context.env.ambientKelvin), ROUND_TICKS);
  piece.juice = Math.max(
    piece.juice,
    progress(meanKelvin(piece) - food.throughKelvin, ...JUICE_KELVIN),
  );
  if (piece.place !== 'grate' || drive === 0) return;
  const jobs = searJobs(grill, setup, piece, context);
  context.ops.push(
    { kernel: 'sear', jobs },
    {
      kernel: 'cook',
      jobs: jobs.map(({ surface }) => cookJob(surface, food, context.cooking, drive, ROUND_TICKS)),
    },
  );
}
