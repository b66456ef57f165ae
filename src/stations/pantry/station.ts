// The open kitchen's shelves, which have every food.
import type { Station } from '../../recipe/station.ts';
import { controls } from './controls.ts';
import { inspect } from './judging.ts';
import { RULES } from './rules.ts';
import { shelvesOf } from './shelves.ts';
import { COMMANDS, type PantrySetup, type PantryState, TUNING } from './state.ts';

export const STATION: Station<typeof TUNING, PantrySetup, PantryState> = {
  rules: RULES,
  commands: COMMANDS,
  tuning: TUNING,
  look: { label: 'To the pantry', key: '\\', hotspots: ['shelves'] },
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
