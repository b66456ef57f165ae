import type { Day } from '../src/content/day.ts';
import { DAYS } from '../src/content/days.ts';
import { DEFAULT_TUNING } from '../src/content/tuning.ts';
import { scriptedCook } from '../src/cooks/cooks.ts';
import type { FieldBackend } from '../src/fields/backend.ts';
import { Cook, type CookOptions } from '../src/game/cook.ts';
import { DEFAULT_SEED } from '../src/game/plan.ts';
import { STATION_NAMES } from '../src/kitchen/state.ts';
import type { Settings } from './section.ts';

export const MS_PER_SECOND = 1000;

export function daysFor({ everyDay }: Settings): readonly Day[] {
  const firsts = STATION_NAMES.map((station) => DAYS.find((day) => day[station]));
  return DAYS.filter((day) => everyDay || firsts.includes(day));
}

export function carefulCook(day: Day, backend: FieldBackend, options: CookOptions = {}): Cook {
  const plan = { day, seed: DEFAULT_SEED, tuning: DEFAULT_TUNING };
  return new Cook(plan, backend, { ...options, player: scriptedCook(plan, 'careful') });
}
