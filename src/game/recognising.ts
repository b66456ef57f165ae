// Works out a recipe from a plate that nobody ordered, by what its items remember.
import { VERBS } from '../content/catalogue.ts';
import type { Day, Step } from '../recipe/day.ts';
import type { Food } from '../sim/items/food.ts';
import { type Deed, isReallyCooked, type Item } from '../sim/items/item.ts';
import { itemsToServe } from '../sim/items/portions.ts';
import { itemUnder, stackUnder } from '../sim/items/slot.ts';
import type { DayScene } from './plan.ts';

interface Timed {
  readonly tick: number;
  readonly step: Step;
}

/** The id of the food that it was, at a tick. */
function foodAt(item: Item, tick: number): string {
  return (item.was?.find((form) => form.tick >= tick) ?? item).food;
}

function suits(verb: string, food: Food): boolean {
  return VERBS[verb]!.suitsAll === true || Object.hasOwn(food.verbs, verb);
}

function wasCovered(item: Item, tick: number, scene: DayScene): boolean {
  return scene.kitchen.items.some(
    (other) => itemUnder(other.slot, scene) === item && other.arrivalTick < tick,
  );
}

/** Heat that reached it in a stack is a step on the stack's lowest item. */
function isStep(deed: Deed, item: Item, scene: DayScene): boolean {
  const verb = VERBS[deed.verb];
  if (!verb || !suits(deed.verb, scene.setup.foods[foodAt(item, deed.tick)]!)) return false;
  if (verb.heatsIn === null) return true;
  if (itemUnder(item.slot, scene) && item.arrivalTick < deed.tick) return false;
  if (!wasCovered(item, deed.tick, scene) || !verb.warmsStacks)
    return isReallyCooked(item, deed.verb);
  const stack = scene.kitchen.items.filter((each) => stackUnder(each, scene).includes(item));
  return stack.some((each) => isReallyCooked(each, deed.verb));
}

function stepsOn(item: Item, scene: DayScene): Timed[] {
  const deeds: Deed[] = [
    ...item.deeds.filter((deed) => isStep(deed, item, scene)),
    ...(item.was ?? []).map(({ verb, tick }) => ({ verb, tick })),
  ];
  const steps = deeds
    .toSorted((first, second) => first.tick - second.tick)
    .map(({ verb, tick, ...keys }): Timed => ({
      tick,
      step: { do: verb, item: item.portion, ...keys },
    }));
  const on = itemUnder(item.slot, scene)?.portion;
  if (on === undefined) return steps;
  // A verb such as grating lays the food on something as it goes.
  const last = steps.at(-1);
  return last && 'on' in VERBS[last.step.do]!.keys
    ? [
        ...steps.slice(0, -1),
        { tick: Math.max(last.tick, item.arrivalTick), step: { ...last.step, on } },
      ]
    : [...steps, { tick: item.arrivalTick, step: { do: 'place', item: item.portion, on } }];
}

/**
 * The open day with the plate's items and steps filled in. Each step wants what its food usually
 * does, so a part is marked against the best that it could have been.
 */
export function recognise(scene: DayScene): Day {
  const items = itemsToServe(scene);
  const timed = items.flatMap((item) => stepsOn(item, scene));
  const steps = timed.toSorted((first, second) => first.tick - second.tick).map(({ step }) => step);
  const entries = items.map(
    (item) => [item.portion, { food: foodAt(item, -Infinity), count: 1 }] as const,
  );
  return { ...scene.setup.recipe.day, items: Object.fromEntries(entries), steps };
}
