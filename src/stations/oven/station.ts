import { idsOf } from '../../engine/ids.ts';
import { browningKey, INSIDE_KEYS } from '../../recipe/keys.ts';
import { type Recipe, sourceFor, type Task, tasksAt } from '../../recipe/recipe.ts';
import type { Station } from '../../recipe/station.ts';
import { cookingLines, type OrderLine } from '../../recipe/ticket.ts';
import { type Doneness, hasMiddle } from '../../scoring/cooking.ts';
import { UNSEEN } from '../../sim/cues.ts';
import { is } from '../../sim/items/food.ts';
import { PLATE } from '../../sim/items/slot.ts';
import { FUELS, HEATSOURCE_SKUS, sourceNames } from '../../sim/sources/fuels.ts';
import { controls } from './controls.ts';
import { blame, judge } from './judging.ts';
import { heatInside, liningKelvin, RULES } from './rules.ts';
import { COMMANDS, type OvenSetup, type OvenState, TRAY } from './state.ts';
import { type OvenTuning, TUNING } from './tuning.ts';

/** An oven takes any fuel. */
const OVENS = [...idsOf(HEATSOURCE_SKUS).filter((id) => id.startsWith('oven_')), ...idsOf(FUELS)];
/** Less browning than this leaves some skins whole. */
const BLISTERS_ALL_FROM = 0.55;

const ovenOf = ({ day }: Recipe): string => day.gear['oven'] ?? 'oven_fan';

function isWorthAPoke({ portion: { food }, wanted }: Task<Doneness>): boolean {
  return is(food, 'flesh') || hasMiddle(wanted);
}

function ticket(task: Task<Doneness>): OrderLine[] {
  const even = task.portion.food.skin ? 'Even, blistered, none collapsed.' : 'Even, no char.';
  if (task.inStack === 'base')
    return cookingLines(task, 'warmed in the oven', [], ['With its topping. Hot, and no browner.']);
  return task.inStack && !task.wanted.through ? [] : cookingLines(task, 'roasted', [even]);
}

export const STATION: Station<OvenTuning, OvenSetup, OvenState, Doneness> = {
  rules: RULES,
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
      options: (recipe) => (tasksAt(RULES.id, recipe).length > 0 ? OVENS : []),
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
      objection({ portion, wanted, isLast }) {
        const tooPale = isLast && portion.food.skin && (wanted.browning ?? 1) < BLISTERS_ALL_FROM;
        return tooPale
          ? `needs a "browning" of ${BLISTERS_ALL_FROM} or more, for the skins to blister`
          : null;
      },
      ticket,
      judge,
    },
  },
  setUp: (tasks, recipe, tuning) => ({
    tuning,
    source: sourceFor(ovenOf(recipe), recipe),
    laidOut: tasks.find(({ isFirst }) => isFirst)?.portion.name,
    poked: tasks.filter(isWorthAPoke).map(({ portion }) => portion.name),
    warmed: tasks.filter(({ inStack }) => inStack).map(({ portion }) => portion.name),
  }),
  controls,
  blame,
  isAstir: ({ output, dial }) => output + dial > UNSEEN,
  thermal: (oven, setup) => ({
    maps: [
      { label: 'Oven', surface: oven.element, level: heatInside(oven, setup), shape: 'square' },
    ],
    thermometers: [['Lining', liningKelvin(oven)]],
  }),
};
