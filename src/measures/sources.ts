import { GRID_SIZE } from '../engine/fields/layout.ts';
import { statisticsJob, summariesOf } from '../engine/fields/summary.ts';
import { sourceProfile } from '../sim/sources/profiles.ts';
import { secondsToTicks, TICK_SECONDS } from '../sim/clock.ts';
import { shapeOp } from '../sim/items/shape.ts';
import { exposeJob, FLAT_PATTERN, placement } from '../sim/sources/pattern.ts';
import { newBurner, patternOps } from '../sim/sources/burner.ts';
import {
  createEnvironment,
  type Environment,
  stepEnvironment,
} from '../sim/sources/environment.ts';
import { createSource, type HeatSource, stepSource, turnKnob } from '../sim/sources/source.ts';
import { circle, GRID_MIDDLE } from '../engine/math/geometry.ts';
import { mean, standardDeviation } from '../engine/math/scalar.ts';
import {
  above,
  below,
  between,
  equalTo,
  type Measure,
  REFERENCE_SEED,
  type Rig,
} from './measure.ts';

const SETTLING_SECONDS = 15;
const WINDY_SECONDS = 120;
const WIND = 0.6;

interface Stove {
  readonly source: HeatSource;
  readonly env: Environment;
}

/** The output after each tick. */
function run({ source, env }: Stove, knob: number, seconds: number): number[] {
  turnKnob(source, knob);
  return Array.from({ length: secondsToTicks(seconds) }, () => {
    stepEnvironment(env, TICK_SECONDS);
    stepSource(source, env, TICK_SECONDS, 0);
    return source.output;
  });
}

export function settledStove(
  { tuning }: Rig,
  id: string,
  knob: number,
  weather: Partial<Environment> = {},
): Stove {
  const still = createEnvironment(tuning.places.kitchen, REFERENCE_SEED, tuning.weather);
  const env = { ...still, ...weather };
  const stove = { source: createSource(sourceProfile(tuning, id), REFERENCE_SEED), env };
  run(stove, knob, SETTLING_SECONDS);
  return stove;
}

function chaseSeconds(rig: Rig, id: string): number {
  const ticks =
    run(settledStove(rig, id, 3), 9, SETTLING_SECONDS).findIndex((output) => output >= 9) + 1;
  return ticks === 0 ? Infinity : ticks * TICK_SECONDS;
}

function residual(rig: Rig, id: string, seconds: number): number {
  return run(settledStove(rig, id, 9), 0, seconds).at(-1)!;
}

function inWind(rig: Rig, id: string, sheltered = false): number[] {
  return run(settledStove(rig, id, 7, { indoors: false, wind: WIND, sheltered }), 7, WINDY_SECONDS);
}

/** Over a disc as wide as the grid, on a burner whose own pattern is flat. */
export async function heatMapStdev({ backend, tuning }: Rig, id: string): Promise<number> {
  const [pan, burner] = [0, 1];
  const pattern = FLAT_PATTERN;
  const disc = circle(GRID_MIDDLE, 0.5 - 1 / GRID_SIZE);
  backend.run(shapeOp([pan], [disc], 0));
  const lit = newBurner(sourceProfile(tuning, id), REFERENCE_SEED);
  for (const op of patternOps(lit, [burner], pattern, REFERENCE_SEED, tuning.hotSpots))
    backend.run(op);
  backend.run({
    kernel: 'expose',
    jobs: [exposeJob(pan, burner, pattern, placement({ x: false, y: false }))],
  });
  const [heat] = await summariesOf(backend, [statisticsJob(pan, 'heat')]);
  return heat!.stdev;
}

export const SOURCE_MEASURES: readonly Measure[] = [
  { id: 'chase.gas', must: below(1), take: (rig) => chaseSeconds(rig, 'gas') },
  { id: 'chase.electric', must: between(5, 9), take: (rig) => chaseSeconds(rig, 'electric') },
  { id: 'chase.induction', must: below(0.15), take: (rig) => chaseSeconds(rig, 'induction') },
  { id: 'residual.gas', must: below(1), take: (rig) => residual(rig, 'gas', 1) },
  { id: 'residual.electric', must: above(6), take: (rig) => residual(rig, 'electric', 6) },
  { id: 'residual.charcoal', must: above(5), take: (rig) => residual(rig, 'charcoal', 30) },
  { id: 'wind.open', must: above(0.05), take: (rig) => standardDeviation(inWind(rig, 'gas')) },
  { id: 'wind.mean', must: between(5.3, 6), take: (rig) => mean(inWind(rig, 'gas')) },
  {
    id: 'wind.sheltered',
    must: below(0.02),
    take: (rig) => standardDeviation(inWind(rig, 'gas', true)),
  },
  {
    id: 'wind.induction',
    must: equalTo(0),
    take: (rig) => standardDeviation(inWind(rig, 'induction')),
  },
];
