// The scenario of the hob's measures: one of its days, with some of its data changed.
import type { HobDay } from '../../../content/day.ts';
import type { FieldName } from '../../../engine/fields/layout.ts';
import { statisticsJob, summariesOf, type Summary } from '../../../engine/fields/summary.ts';
import { CookRun } from '../../../game/cook-run.ts';
import { dayNumbered } from '../../../game/days.ts';
import type { Plan } from '../../../game/plan.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import type { Command } from '../../../sim/commands.ts';
import { facesUpperFirst, type HobState } from '../rules/state.ts';
import { perform, REFERENCE_SEED, type Rig } from '../../../measures/measure.ts';

export const HOB_DAYS = { steak: 16, thickSteak: 19, egg: 21, chips: 22 } as const;
const LONGEST_WAIT_SECONDS = 90;

export const dial = (level: number): Command => ({ type: 'hob.dial', level });
export const FOOD_IN: Command = { type: 'hob.food', inside: true };

export function hobPlan(
  { tuning }: Rig,
  number: number,
  changes: Partial<HobDay> = {},
  seed = REFERENCE_SEED,
): Plan {
  const day = dayNumbered(number);
  return { day: { ...day, hob: { ...day.hob!, ...changes } }, seed, tuning };
}

export function hobBench(rig: Rig, number: number, changes?: Partial<HobDay>): CookRun {
  return new CookRun(hobPlan(rig, number, changes), rig.backend);
}

/** NaN if it never comes to be so. */
export async function secondsUntil(
  cook: CookRun,
  isSo: (hob: HobState) => boolean | Promise<boolean>,
  stepTicks = 1,
): Promise<number> {
  for (let ticks = 0; ticks * TICK_SECONDS < LONGEST_WAIT_SECONDS; ticks += stepTicks) {
    if (await isSo(cook.kitchen.hob!)) return ticks * TICK_SECONDS;
    await perform(cook, [], stepTicks);
  }
  return NaN;
}

export async function sidesOf(
  { backend, kitchen, setup }: CookRun,
  field: FieldName = 'browning',
): Promise<{ upper: Summary; lower: Summary }> {
  const jobs = facesUpperFirst(kitchen.hob!).map((face) =>
    statisticsJob(face, field, setup.cooking.charFrom),
  );
  const [upper, lower] = await summariesOf(backend, jobs);
  return { upper: upper!, lower: lower! };
}
