// The start of the one cooking chain, which every station shares: knob → output, and the pattern.
import type { Op } from '../../engine/fields/ops.ts';
import { shareOf } from '../../engine/math/fixed.ts';
import { seedFor } from '../../engine/math/random.ts';
import { TICK_SECONDS } from '../clock.ts';
import { emitJob, type HeatPattern } from './pattern.ts';
import type { Flame, TickContext } from '../state.ts';
import type { HotSpots } from '../tuning.ts';
import { windLoss } from './environment.ts';
import {
  burnsGas,
  createSource,
  type HeatSource,
  type SourceProfile,
  stepSource,
  turnKnob,
} from './source.ts';

export interface Burner {
  /** With none, the output is the knob at once and the pattern is the gear's alone. */
  readonly source: HeatSource | null;
  /** What the source gives, 0..10. */
  output: number;
  /** How far the wind has pushed the heat off the windward side, as last drawn. */
  windLean: number;
}

/** What a vessel does to its source's pattern. */
export interface Through {
  /** The share of the source's unevenness that it lets through. */
  readonly unevenness: number;
  readonly rimLoss: number;
  readonly tilt: number;
}

const BARE: Through = { unevenness: 1, rimLoss: 0, tilt: 0 };

/** The pattern is drawn again only when the wind has moved it by this much. */
const LEAN_STEP = 1 / 32;

/** A bed starts lit, unless it is to start `cold`. */
export function newBurner(profile: SourceProfile | null, seed: number, start?: 'cold'): Burner {
  const source = profile && createSource(profile, seed, start);
  return { source, output: source?.output ?? 0, windLean: 0 };
}

/** True when the wind has changed the pattern, which must then be drawn again. */
export function stepBurner(
  burner: Burner,
  knob: number,
  { env, events }: TickContext,
  fatLoad = 0,
): boolean {
  const { source, windLean } = burner;
  if (!source) {
    burner.output = knob;
    return false;
  }
  turnKnob(source, knob);
  const before = { lit: source.steady > 0, refusing: source.refusing };
  stepSource(source, env, TICK_SECONDS, fatLoad);
  const isGas = burnsGas(source.profile);
  if (isGas && !before.lit && source.steady > 0) events.push({ kind: 'ignited' });
  if (source.refusing && !before.refusing) events.push({ kind: 'wrongPan' });
  burner.output = source.output;
  // At this lean the lee edge loses nothing, and the windward edge twice the mean.
  const loss = source.profile.flame ? windLoss(env) : 0;
  burner.windLean = Math.round(loss / (1 - loss) / LEAN_STEP) * LEAN_STEP;
  return burner.windLean !== windLean;
}

/** Ops that draw the gear's pattern, and the source's hot spots over it, on each element's surface. */
export function patternOps(
  { source, windLean }: Burner,
  elements: readonly number[],
  pattern: HeatPattern,
  seed: number,
  { blotches, blotchDepth, middleDepth }: HotSpots,
  { unevenness, rimLoss, tilt } = BARE,
): Op[] {
  const emit: Op = {
    kernel: 'emit',
    jobs: elements.map((surface, side) =>
      emitJob(surface, pattern, seedFor(seed, `element ${side}`)),
    ),
  };
  if (!source) return [emit];
  const { profile } = source;
  const jobs = elements.map((surface, side) => ({
    surface,
    seed: seedFor(source.seed, `hot spots ${side}`),
    blotches,
    blotchDepth: shareOf(profile.unevenness * blotchDepth * unevenness),
    middleDepth: shareOf(profile.hotSpot * middleDepth * unevenness + rimLoss),
    topDepth: shareOf(profile.hotTop * unevenness),
    riseDepth: shareOf(profile.hotRise * unevenness),
    leeDepth: shareOf(windLean * unevenness + tilt),
  }));
  return [emit, { kernel: 'hotspots', jobs }];
}

export function turnDial(station: { dial: number }, level: number, { events }: TickContext): void {
  if (station.dial !== level) events.push({ kind: 'dialTurned' });
  station.dial = level;
}

/** Null unless it burns gas. */
export function gasFlame(
  { source, dial }: Burner & { dial: number },
  covered: boolean,
): Flame | null {
  return source && burnsGas(source.profile) ? { gasDial: dial, covered } : null;
}
