import type { Day } from '../src/recipe/day.ts';
import { DAYS } from '../src/content/days.ts';
import { DEFAULT_TUNING } from '../src/content/tuning.ts';
import { botFor } from '../src/bots/bots.ts';
import type { FieldBackend } from '../src/engine/fields/backend.ts';
import { CookRun, type CookOptions } from '../src/game/cook-run.ts';
import { DEFAULT_SEED } from '../src/game/plan.ts';
import { VERBS } from '../src/content/catalogue.ts';
import type { Settings } from './section.ts';

export const MS_PER_SECOND = 1000;

export function stationsOf({ steps }: Day): string[] {
  return steps.map((step) => VERBS[step.do]!.station);
}

export function daysFor({ everyDay }: Settings): readonly Day[] {
  const stations = new Set(DAYS.flatMap(stationsOf));
  const firsts = [...stations].map((station) =>
    DAYS.find((day) => stationsOf(day).includes(station)),
  );
  return DAYS.filter((day) => everyDay || firsts.includes(day));
}

export function carefulCook(day: Day, backend: FieldBackend, options: CookOptions = {}): CookRun {
  const plan = { day, seed: DEFAULT_SEED, tuning: DEFAULT_TUNING };
  return new CookRun(plan, backend, { ...options, player: botFor(plan, 'careful') });
}
