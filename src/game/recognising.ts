// Works out a recipe from a plate that nobody ordered, by what its items remember.
import { VERBS } from '../content/catalogue.ts';
import type { Day, Step } from '../recipe/day.ts';
import { isReallyCooked } from '../sim/items/cooked.ts';
import type { Food } from '../sim/items/food.ts';
import { type Deed, type Form, type Item } from '../sim/items/item.ts';
import { itemsToServe } from '../sim/items/portions.ts';
import { itemUnder, stackUnder } from '../sim/items/slot.ts';
import type { DayScene } from './plan.ts';

interface Timed {
  readonly tick: number;
  readonly step: Step;
}

interface Part {
  readonly name: string;
  readonly food: string;
  /** What was done to it beforehand, and what mixed it in. */
  readonly verbs: readonly string[];
  readonly verb: string;
}

/** The id of the food that it was, at a tick. */
function foodAt(item: Item, tick: number): string {
  return (item.was?.find((form) => form.tick >= tick) ?? item).food;
}

function suits(verb: string, food: Food): boolean {
  return VERBS[verb]?.suitsAll === true || Object.hasOwn(food.verbs, verb);
}

/** What was done too soon, as to a potato that is boiled and then cut, counts from when it would have suited. */
function whenSuited(deed: Deed, item: Item, { setup }: DayScene): Deed[] {
  const changes = (item.was ?? []).map(({ tick }) => tick + 1).filter((tick) => tick > deed.tick);
  const tick = [deed.tick, ...changes].find((each) =>
    suits(deed.verb, setup.foods[foodAt(item, each)]!),
  );
  return tick === undefined ? [] : [{ ...deed, tick }];
}

function wasCovered(item: Item, tick: number, scene: DayScene): boolean {
  return scene.kitchen.items.some(
    (other) => itemUnder(other.slot, scene) === item && other.arrivalTick < tick,
  );
}

/** Heat that reached it in a stack is a step on the stack's lowest item. */
function isStep(deed: Deed, item: Item, scene: DayScene): boolean {
  const verb = VERBS[deed.verb]!;
  if (verb.heatsIn === null) return true;
  if (itemUnder(item.slot, scene) && item.arrivalTick < deed.tick) return false;
  if (!wasCovered(item, deed.tick, scene) || !verb.warmsStacks)
    return isReallyCooked(item, deed.verb, scene);
  const stack = scene.kitchen.items.filter((each) => stackUnder(each, scene).includes(item));
  return stack.some((each) => isReallyCooked(each, deed.verb, scene));
}

/** One mixture makes several items. Its making is told once, and the others come ready made. */
function pastOf(item: Item, scene: DayScene): readonly Form[] {
  const { was = [] } = item;
  const mixing = was.findLastIndex((form) => form.with);
  const first = itemsToServe(scene).find((other) =>
    other.was?.some((form) => form.with && form.tick === was[mixing]?.tick),
  );
  return first === item ? was : was.slice(mixing + 1);
}

/** What was mixed into it, each under a name of its own. */
function partsOf(item: Item, scene: DayScene): Part[] {
  const { portion } = item;
  return pastOf(item, scene).flatMap(({ verb, with: parts = [] }) =>
    parts.map((part, index) => ({ ...part, verb, name: `${portion} + ${part.food} ${index + 1}` })),
  );
}

function stepsOn(item: Item, scene: DayScene): Timed[] {
  const deeds: Deed[] = [
    ...item.deeds
      .flatMap((deed) => whenSuited(deed, item, scene))
      .filter((deed) => isStep(deed, item, scene)),
    ...pastOf(item, scene).map(({ verb, tick }) => ({ verb, tick })),
  ];
  const steps = deeds
    .toSorted((first, second) => first.tick - second.tick)
    .flatMap(({ verb, tick, ...keys }): Timed[] => {
      const parts = partsOf(item, scene).filter((part) => part.verb === verb);
      const names = [item.portion, ...parts.map(({ name }) => name)];
      const before = parts.flatMap(({ name, verbs }) =>
        verbs.map((each) => ({ do: each, item: name })),
      );
      const own = parts.length > 0 ? { item: names, makes: 1 } : { item: item.portion, ...keys };
      return [...before, { do: verb, ...own }].map((step) => ({ tick, step }));
    });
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
  const entries = items
    .flatMap((item) => [
      { name: item.portion, food: (pastOf(item, scene)[0] ?? item).food },
      ...partsOf(item, scene),
    ])
    .map(({ name, food }) => [name, { food, count: 1 }] as const);
  return { ...scene.setup.recipe.day, items: Object.fromEntries(entries), steps };
}
