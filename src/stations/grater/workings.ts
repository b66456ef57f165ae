import { baseFor } from '../../recipe/laying.ts';
import type { Recipe, Task } from '../../recipe/recipe.ts';
import type { Workings } from '../../recipe/station.ts';
import { type OrderLine, termsIn } from '../../recipe/ticket.ts';
import { hasBecome, itemsOf } from '../../sim/items/item.ts';
import { controls } from './controls.ts';
import { inspect, judge } from './judging.ts';
import { gratedFrom } from './rules/block.ts';
import { RULES } from './rules/rules.ts';
import type { GraterSetup, GraterState } from './state.ts';
import type { GraterTuning } from './tuning.ts';

function objection(task: Task, recipe: Recipe): string | null {
  const { on, portion, step } = task;
  const base = baseFor(task, recipe);
  const heating = recipe.tasks.find(
    (other) => other.step < step && other.heats && other.portion.name === portion.name,
  );
  if (heating) return `must come before step ${heating.step + 1}, while it is cold`;
  return !base || base.ids.length === portion.ids.length
    ? null
    : `needs one piece to grate for each piece of "${on}"`;
}

function ticket(task: Task, recipe: Recipe): OrderLine[] {
  const { name, shreds } = gratedFrom(task.portion.food, recipe.foods);
  const base = baseFor(task, recipe);
  const isZest = shreds?.skinStrokes !== undefined;
  const { length } = task.portion.ids;
  const terms = [
    base && `${isZest ? 'Scattered' : 'Thick and even'} to the edges.`,
    isZest ? 'No pith, no mess.' : 'No mess.',
  ];
  return [
    {
      dish: length > 1 ? `${name} × ${length}` : name,
      wanted: base ? `over the ${base.food.noun}` : 'a good heap',
      terms: termsIn(terms),
      chips: [],
    },
  ];
}

export const WORKINGS: Workings<GraterTuning, GraterSetup, GraterState> = {
  rules: RULES,
  verbs: {
    grate: {
      objection,
      isBegun: ({ portion }, _, scene) =>
        itemsOf(portion.name, scene).some((item) => hasBecome(item, 'grate')),
      ticket,
      judge,
    },
  },
  setUp: (tasks, recipe, tuning) => ({
    tuning,
    bases: Object.fromEntries(
      tasks.flatMap((task) =>
        task.portion.ids.map((id, piece) => [id, baseFor(task, recipe)?.ids[piece] ?? null]),
      ),
    ),
    laidOut: tasks[0]?.isFirst ? tasks[0].portion.ids[0] : undefined,
  }),
  controls,
  inspect,
};
