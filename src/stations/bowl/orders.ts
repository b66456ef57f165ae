// What a recipe asks of the bowl, in the ticket's words, and what it cannot ask.
import { type Recipe, type Task, tasksAt, tasksBefore } from '../../recipe/recipe.ts';
import { dishOf, type OrderLine, termsIn } from '../../recipe/ticket.ts';
import { gathererOf } from '../../sim/items/food.ts';
import { helpingsIn, isOverfull, lackedBy, stepWith } from './rules/mixing.ts';
import type { BowlSetup, Wanted } from './state.ts';
import { TUNING } from './tuning.ts';

const gathererIn = (tasks: readonly Task<Wanted>[]): Task<Wanted> | undefined =>
  gathererOf(tasks, 'whisk', ({ portion }) => portion.food);

/** Of the tasks of a whisking step, the one whose item takes in the rest. */
export function baseOf(task: Task<Wanted>, { tasks }: BowlSetup): Task<Wanted> | undefined {
  return gathererIn(tasks.filter(({ step }) => step === task.step));
}

/** As against beaten egg, which is one thing whisked with itself. */
export function makesBatter({ portion }: Task): boolean {
  return (portion.food.gathers?.['whisk']?.needs.length ?? 0) > 0;
}

export function crackTicket(task: Task<Wanted>, _: Recipe, setup: BowlSetup): OrderLine[] {
  const isWhisked = stepWith(task.portion.name, setup).length > 0;
  const terms = isWhisked ? [] : ['Yolk whole. No shell.'];
  return [{ dish: dishOf(task), wanted: 'cracked', terms, chips: [] }];
}

export function whiskTicket(task: Task<Wanted>, _: Recipe, setup: BowlSetup): OrderLine[] {
  if ((baseOf(task, setup) ?? task) !== task) return [];
  const others = stepWith(task.portion.name, setup).filter((other) => other !== task);
  const nouns = [...new Set(others.map(({ portion }) => portion.food.noun))].join(' and ');
  const terms = termsIn(['Smooth, with no shell.', makesBatter(task) && 'Not overbeaten.']);
  return [
    { dish: dishOf(task), wanted: nouns ? `whisked with ${nouns}` : 'whisked', terms, chips: [] },
  ];
}

function whyNotRaw(task: Task, recipe: Recipe): string | null {
  return tasksBefore(task, recipe).some(({ heats }) => heats)
    ? 'comes too late: it has been cooked'
    : null;
}

export const crackObjection = whyNotRaw;

export function whiskObjection(task: Task<Wanted>, recipe: Recipe): string | null {
  const tasks = tasksAt<Wanted>(task.station, recipe).filter(({ step }) => step === task.step);
  const base = gathererIn(tasks);
  if (!base) return `makes nothing of the ${task.portion.food.noun} by itself`;
  const { food } = base.portion;
  const lacked = lackedBy(
    food,
    tasks.map(({ portion }) => portion.food),
  );
  if (lacked.length > 0) return `needs ${lacked.join(' and ')} too, named in the same step`;
  const parts = tasks.map(({ portion }) => [portion.food, portion.ids.length] as const);
  if (isOverfull(food, parts)) return 'has more than one of each, which is all that a batter takes';
  if (helpingsIn(food, parts) > TUNING.mostEggs)
    return `has more than the ${TUNING.mostEggs} eggs that a pan will set`;
  if (!makesBatter(base) && (task.wanted.makes ?? 1) > 1)
    return 'asks for "makes", and eggs make one panful';
  return whyNotRaw(task, recipe);
}
