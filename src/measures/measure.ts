import { DAYS } from '../content/days.ts';
import type { FieldName } from '../engine/fields/layout.ts';
import { statisticsJob, summariesOf, type Summary } from '../engine/fields/summary.ts';
import type { Plan } from '../game/plan.ts';
import type { Day } from '../recipe/day.ts';
import type { Tuning } from '../content/tuning.ts';
import type { FieldBackend } from '../engine/fields/backend.ts';
import type { CookRun } from '../game/cook-run.ts';
import { runUntil, runUntilObeyed } from '../game/pacing.ts';
import type { Command } from '../sim/commands.ts';

export const REFERENCE_SEED = 1;

export interface Rig {
  readonly backend: FieldBackend;
  readonly tuning: Tuning;
}

export interface Bound {
  readonly text: string;
  holds(value: number): boolean;
}

/** One number of the game's calibration, found by running the real rules and kernels. */
export interface Measure {
  readonly id: string;
  readonly must: Bound;
  take(rig: Rig): Promise<number> | number;
}

/** Sends commands, and runs on for some ticks, or else until they have all been obeyed. */
export async function perform(
  cook: CookRun,
  commands: readonly Command[],
  ticks?: number,
): Promise<void> {
  for (const command of commands) cook.send(command);
  await (ticks === undefined ? runUntilObeyed(cook) : runUntil(cook, cook.kitchen.tick + ticks));
}

/** A day of the calendar, with some of it changed, on the reference seed and ingredients. */
export function planFor({ tuning }: Rig, number: number, changes: Partial<Day> = {}): Plan {
  return { day: { ...DAYS[number - 1]!, variation: 0, ...changes }, seed: REFERENCE_SEED, tuning };
}

/** Of a field as it is now. `threshold` is for `reaching`, and is that of char if left out. */
export async function summaryOf(
  { backend, setup }: CookRun,
  surface: number,
  field: FieldName,
  threshold = setup.cooking.charFrom,
): Promise<Summary> {
  return (await summariesOf(backend, [statisticsJob(surface, field, threshold)]))[0]!;
}

export function between(low: number, high: number): Bound {
  return { text: `${low}..${high}`, holds: (value) => value >= low && value <= high };
}

export function below(limit: number): Bound {
  return { text: `< ${limit}`, holds: (value) => value < limit };
}

export function equalTo(wanted: number): Bound {
  return { text: `= ${wanted}`, holds: (value) => value === wanted };
}

export function atLeast(limit: number): Bound {
  return { text: `>= ${limit}`, holds: (value) => value >= limit };
}

export function above(limit: number): Bound {
  return { text: `> ${limit}`, holds: (value) => value > limit };
}
