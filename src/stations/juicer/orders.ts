// What a recipe asks of the juicer.
import { baseFor } from '../../recipe/laying.ts';
import type { Recipe, Task } from '../../recipe/recipe.ts';
import type { OrderLine } from '../../recipe/ticket.ts';

/** One half is enough to sprinkle with. */
export function halvesFor({ on }: Pick<Task, 'on'>): number {
  return on === undefined ? 2 : 1;
}

export function ticket(task: Task, recipe: Recipe): OrderLine[] {
  const { food, ids } = task.portion;
  const base = baseFor(task, recipe);
  const dish = `${food.name} juice${ids.length > 1 ? ` × ${ids.length}` : ''}`;
  const wanted = base ? `over the ${base.food.noun}` : 'in a glass';
  const amount = base ? 'All that one half has.' : 'All that both halves have.';
  return [{ dish, wanted, terms: [amount, 'No pith, no pips, none spilt.'], chips: [] }];
}
