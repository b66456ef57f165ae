// A task in the words and colours of the ticket.
import { rampColour, type Rgb } from '../engine/math/ramp.ts';
import { celsius } from '../heat/core.ts';
import type { Doneness } from '../scoring/cooking.ts';
import { is } from '../sim/items/food.ts';
import type { Task } from './recipe.ts';
import { nameAt } from './words.ts';

export interface OrderLine {
  readonly dish: string;
  readonly wanted: string;
  readonly terms: readonly string[];
  /** Too little, right and too much: a colour is easier to match with one on each side. */
  readonly chips: readonly Rgb[];
  readonly round?: boolean;
}

/** Each is a sentence, or false where it does not apply. */
export type Terms = readonly (string | false | undefined)[];

const NEIGHBOUR_BROWNING = 0.17;
const NEIGHBOUR_KELVIN = 12;
const SIDES = [-1, 0, 1];

export function termsIn(terms: Terms): string[] {
  return terms.filter((term) => typeof term === 'string');
}

export function dishOf({ portion: { food, ids } }: Task): string {
  const name = is(food, 'slice') ? `${food.name} ${food.noun}` : food.name;
  return ids.length > 1 ? `${name} × ${ids.length}` : name;
}

/**
 * The lines for anything heated: one for its colour, and one for its middle. `colourTerms` are
 * judged only with the colour, and `terms` whatever comes after.
 */
export function cookingLines(
  task: Task<Doneness>,
  how: string,
  colourTerms: Terms,
  terms: Terms = [],
): OrderLine[] {
  const { food } = task.portion;
  const { browning, core, through } = task.wanted;
  const line = { dish: dishOf(task), wanted: how, terms: [], chips: [], round: true };
  if (!task.isLast) return [{ ...line, wanted: `${how} first`, terms: termsIn(terms) }];
  const lines: OrderLine[] = [];
  if (browning !== undefined) {
    const chips = SIDES.map((side) => rampColour(food.ramp, browning + side * NEIGHBOUR_BROWNING));
    lines.push({ ...line, terms: termsIn(colourTerms), chips });
  }
  if (core !== undefined) {
    const chips = SIDES.map((side) =>
      rampColour(food.insideRamp, celsius(core + side * NEIGHBOUR_KELVIN)),
    );
    const middle = nameAt(food.coreNames ?? [[0, `${core} °C inside`]], core);
    const words =
      lines.length > 0 ? { dish: 'Inside', wanted: middle } : { wanted: `${how}, ${middle}` };
    lines.push({ ...line, ...words, chips });
  }
  const last = lines.pop() ?? line;
  const all = [
    ...last.terms,
    core === undefined && through === true && 'Cooked through, and no more.',
    ...terms,
  ];
  return [...lines, { ...last, terms: termsIn(all) }];
}
