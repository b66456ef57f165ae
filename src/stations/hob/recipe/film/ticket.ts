// What the ticket says of a liquid in the pan.
import { type Recipe, shareItem, type Task } from '../../../../recipe/recipe.ts';
import { cookingLines, dishOf, type OrderLine, termsIn } from '../../../../recipe/ticket.ts';
import { isLadled } from '../../../../sim/items/liquid.ts';
import type { Wanted } from '../../rules/state.ts';

export function filmTicket(task: Task<Wanted>): OrderLine[] {
  const { food } = task.portion;
  const salted = task.wanted.salted && 'Salted.';
  if (isLadled(food))
    return cookingLines(
      task,
      'fried',
      ['Both sides, no char.'],
      ['Set through. A clean flip.', salted],
    );
  const line = { dish: dishOf(task), chips: [] };
  if (food.film?.makes === 'curds') {
    const terms = termsIn(['In curds, still glossy. No browning.', salted]);
    return [{ ...line, wanted: 'scrambled, soft', terms }];
  }
  const terms = termsIn(['White set, edge lacy. Yolk whole and runny.', salted]);
  return [{ ...line, wanted: 'fried', terms }];
}

export function pourTicket(task: Task<Wanted>, { tasks }: Recipe): OrderLine[] {
  const isThin = task.portion.food.film?.makes === 'sheet';
  const isFried = tasks.some((other) => other.verb === 'fry' && shareItem(other, task));
  const terms = termsIn(['The whole ladle.', !isFried && 'Left to set.']);
  const wanted = isThin ? 'poured thin, all over the pan' : 'poured round';
  return [{ dish: dishOf(task), wanted, terms, chips: [] }];
}
