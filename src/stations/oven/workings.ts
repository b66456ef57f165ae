import { sourceFor, type Task } from '../../recipe/recipe.ts';
import type { Workings } from '../../recipe/station.ts';
import { cookingLines, type OrderLine } from '../../recipe/ticket.ts';
import { type Doneness, hasMiddle } from '../../scoring/cooking.ts';
import { UNSEEN } from '../../sim/cues.ts';
import { is } from '../../sim/items/food.ts';
import { controls } from './controls.ts';
import { blame, judge } from './judging.ts';
import { isMelting, runsWhenHot } from './melt.ts';
import { heatInside, liningKelvin, RULES } from './rules.ts';
import type { OvenSetup, OvenState } from './state.ts';
import { ovenOf } from './station.ts';
import type { OvenTuning } from './tuning.ts';

/** Less browning than this leaves some skins whole. */
const BLISTERS_ALL_FROM = 0.55;

function isWorthAPoke({ portion: { food }, wanted }: Task<Doneness>): boolean {
  return is(food, 'flesh') || hasMiddle(wanted);
}

function ticket(task: Task<Doneness>): OrderLine[] {
  const even = task.portion.food.skin ? 'Even, blistered, none collapsed.' : 'Even, no char.';
  if (task.inStack === 'base')
    return cookingLines(task, 'warmed in the oven', [], ['With its topping. Hot, and no browner.']);
  if (isMelting(task)) {
    const how = runsWhenHot(task.portion.food) ? 'melted and blistered' : 'browned';
    return cookingLines(task, how, ['Under the top heat. Little char.']);
  }
  return task.inStack && !task.wanted.through ? [] : cookingLines(task, 'roasted', [even]);
}

export const WORKINGS: Workings<OvenTuning, OvenSetup, OvenState, Doneness> = {
  rules: RULES,
  verbs: {
    roast: {
      objection(task, recipe) {
        const { portion, wanted, isLast } = task;
        if (isMelting(task) && sourceFor(ovenOf(recipe), recipe)?.bedSeconds)
          return 'needs the top heat, which an oven of coals does not keep up';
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
