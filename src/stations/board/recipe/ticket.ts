// What a step asks for, in words, and why it might not be done.
import { type Recipe, shareItem, type Task, tasksBefore } from '../../../recipe/recipe.ts';
import { dishOf, type OrderLine, termsIn } from '../../../recipe/ticket.ts';
import type { Doneness } from '../../../scoring/cooking.ts';
import type { Chopping } from '../commands.ts';
import { wantsSawing } from '../rules/force.ts';
import { isJuicy } from '../rules/spill.ts';
import type { BoardSetup } from '../rules/state.ts';
import { type Yield, yieldOf } from '../rules/work.ts';

/** Finer dice than this would be more pieces than one item can be. */
const FINEST_DICE_MILLIMETRES = 12;

export function cutWords({ millimetres, diced, pieces }: Chopping, yields: Yield | null): string {
  if (yields === 'halves' || pieces === 2) return 'halved';
  if (yields === 'slice') return `one slice, ${millimetres} mm`;
  return pieces ? `cut in ${pieces}` : `${diced ? 'diced' : 'sliced'}, ${millimetres} mm`;
}

const EVEN: Readonly<Record<Yield, string>> = {
  pieces: 'All of a size.',
  slice: 'Cut square.',
  halves: 'Down the middle.',
};

export function ticket(
  task: Task<Chopping>,
  { foods, tasks }: Recipe,
  { tuning }: BoardSetup,
): OrderLine[] {
  const { food } = task.portion;
  const yields = yieldOf(food, foods);
  const isBrowned = tasks.some(
    (other: Task<Doneness>) => shareItem(other, task) && other.wanted.browning !== undefined,
  );
  const terms = termsIn([
    yields === 'pieces' && isBrowned ? 'All of a size, to brown alike.' : EVEN[yields ?? 'pieces'],
    wantsSawing(food, tuning) &&
      (isJuicy(food) ? 'Sawn, with its juice in.' : 'Sawn, not squashed.'),
  ]);
  return [{ dish: dishOf(task), wanted: cutWords(task.wanted, yields), terms, chips: [] }];
}

export function objection(task: Task<Chopping>, recipe: Recipe): string | null {
  const { millimetres, diced, pieces } = task.wanted;
  const { noun } = task.portion.food;
  const yields = yieldOf(task.portion.food, recipe.foods);
  if (yields === null) return `has nothing to make of the ${noun}`;
  if (yields === 'halves' && (diced || (pieces ?? 2) !== 2)) return `can only halve the ${noun}`;
  if (yields === 'slice' && (diced || pieces))
    return `cuts one slice from the ${noun}, and so takes only "millimetres"`;
  if (diced && !pieces && millimetres < FINEST_DICE_MILLIMETRES)
    return `cannot make dice finer than ${FINEST_DICE_MILLIMETRES} "millimetres"`;
  const heating = tasksBefore(task, recipe).find(({ heats }) => heats);
  return heating ? `must come before step ${heating.step + 1}: food is cut while it is raw` : null;
}
