// Every food, with the verbs that can be a recipe's only step on it.
import { FOODS, RAW_FOODS, VERBS } from '../content/catalogue.ts';
import type { Day } from '../recipe/day.ts';
import { whyUncookable } from './cookable.ts';
import { dayOf } from './days.ts';

export interface PantryEntry {
  readonly id: string;
  readonly name: string;
  readonly verbs: readonly string[];
}

export function oneStepDay(food: string, verb: string): Day {
  return dayOf({ title: FOODS[food]!.name, items: { food }, steps: [{ do: verb, item: 'food' }] });
}

function verbsFor(food: string): string[] {
  const forAny = Object.keys(VERBS).filter((verb) => VERBS[verb]!.suitsAll);
  const { verbs: own, readyAs } = FOODS[food]!;
  const verbs = new Set([...Object.keys({ ...own, ...readyAs }), ...forAny]);
  return [...verbs].filter((verb) => whyUncookable(oneStepDay(food, verb)) === null);
}

export function pantry(): PantryEntry[] {
  return RAW_FOODS.map(({ id, name }) => ({ id, name, verbs: verbsFor(id) }));
}
