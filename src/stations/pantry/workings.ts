import type { Workings } from '../../recipe/station.ts';
import { controls } from './controls.ts';
import { inspect } from './judging.ts';
import { RULES } from './rules.ts';
import { shelvesOf } from './shelves.ts';
import type { PantrySetup, PantryState } from './state.ts';
import type { TUNING } from './tuning.ts';

export const WORKINGS: Workings<typeof TUNING, PantrySetup, PantryState> = {
  rules: RULES,
  verbs: {},
  setUp: (_, { foods, tasks }, tuning) => ({
    tuning,
    shelves: shelvesOf(Object.values(foods).filter(({ prepared }) => !prepared)),
    recognised: tasks,
  }),
  stock: ({ shelves }) => shelves.flatMap(({ foods }) => foods),
  controls,
  inspect,
};
