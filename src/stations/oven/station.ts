import { idsOf } from '../../engine/ids.ts';
import { browningKey, INSIDE_KEYS } from '../../recipe/keys.ts';
import { type Recipe, tasksAt } from '../../recipe/recipe.ts';
import type { Listing } from '../../recipe/station.ts';
import type { Doneness } from '../../scoring/cooking.ts';
import { is } from '../../sim/items/food.ts';
import { PLATE } from '../../sim/items/slot.ts';
import { FUELS, HEATSOURCE_SKUS, sourceNames } from '../../sim/sources/fuels.ts';
import { COMMANDS, TRAY } from './state.ts';
import { type OvenTuning, TUNING } from './tuning.ts';

/** An oven takes any fuel. */
const OVENS = [...idsOf(HEATSOURCE_SKUS).filter((id) => id.startsWith('oven_')), ...idsOf(FUELS)];

export const ovenOf = ({ day }: Recipe): string => day.gear['oven'] ?? 'oven_fan';

export const STATION: Listing<OvenTuning, Doneness> = {
  commands: COMMANDS,
  tuning: TUNING,
  ranges: { kelvinPerOutput: { min: 5, max: 60 }, lagSeconds: { min: 0.1, max: 30 } },
  lessons: ['roasting', 'topping', 'juggling'],
  mistakes: ['walksAway', 'neverTurns', 'none'],
  look: { label: 'To the oven', key: 'o', hotspots: ['oven', 'door', 'ovenDial'] },
  gear: [
    {
      id: 'oven',
      label: 'Oven',
      names: sourceNames(OVENS),
      used: ovenOf,
      options(recipe) {
        const tasks = tasksAt('oven', recipe);
        const hasCheese = tasks.some(({ portion }) => is(portion.food, 'melts'));
        return tasks.length > 0 ? OVENS.filter((id) => !hasCheese || id !== 'charcoal') : [];
      },
    },
  ],
  verbs: {
    roast: {
      done: 'roasted',
      heatsIn: TRAY,
      warmsStacks: true,
      keys: { ...browningKey(), ...INSIDE_KEYS },
      defaults: {},
      // The first of them is then laid out on the tray.
      start: PLATE,
    },
  },
};
