// At the first stroke of the whisk, one thing in the bowl takes in the rest.
import { seedFor } from '../../../engine/math/random.ts';
import { sum } from '../../../engine/math/scalar.ts';
import type { Task } from '../../../recipe/recipe.ts';
import { become } from '../../../sim/items/becoming.ts';
import { type Food, gathererOf } from '../../../sim/items/food.ts';
import { foodOf, type Form, type Item, itemsOf } from '../../../sim/items/item.ts';
import { hasNote, noted, setNote } from '../../../sim/items/liquid.ts';
import { addItem, renewFaces, removeItem } from '../../../sim/items/making.ts';
import { freshName } from '../../../sim/items/portions.ts';
import { hasArrived, itemsIn } from '../../../sim/items/slot.ts';
import type { Scene, TickContext } from '../../../sim/state.ts';
import { KITCHEN_FULL, spareSurfaces } from '../../../sim/surfaces.ts';
import { BOWL, type BowlSetup, type BowlState, type Wanted } from '../state.ts';

export const EMPTY_BOWL = 'There is nothing in the bowl.';

export const canWhisk = ({ verbs, gathers }: Food): boolean =>
  'whisk' in verbs || gathers?.['whisk'] !== undefined;

/** What a food lacks of all that it has to be whisked with. */
export function lackedBy(base: Food, foods: readonly Food[]): string[] {
  const { needs = [] } = base.gathers?.['whisk'] ?? {};
  return needs.filter((need) => !foods.some(({ family, kind }) => [family, kind].includes(need)));
}

type Parts = readonly (readonly [food: Food, count: number])[];

/** Whatever is whisked into eggs adds to their bulk. A batter is always one batch. */
export function helpingsIn(base: Food, parts: Parts): number {
  return base.gathers?.['whisk']?.needs.length === 0 ? sum(parts.map(([, count]) => count)) : 1;
}

/** A batch takes one of each thing, and could not account for more. */
export function isOverfull(base: Food, parts: Parts): boolean {
  const { needs = [] } = base.gathers?.['whisk'] ?? {};
  return needs.length > 0 && sum(parts.map(([, count]) => count)) > 1 + needs.length;
}

/** The tasks of the step that whisks something, in the order in which it names them. */
export function stepWith(portion: string, { tasks }: BowlSetup): Task<Wanted>[] {
  const whisking = tasks.filter(({ verb }) => verb === 'whisk');
  const step = whisking.find((task) => task.portion.name === portion)?.step;
  return whisking.filter((task) => task.step === step);
}

export function itemsFor(tasks: readonly Task[], scene: Scene): Item[] {
  return tasks.flatMap(({ portion }) => itemsOf(portion.name, scene));
}

/** The step that is ordered for what is in the bowl, if there is one. */
function orderIn(setup: BowlSetup, scene: Scene): Task<Wanted>[] {
  const steps = itemsIn(BOWL, scene).map(({ portion }) => stepWith(portion, setup));
  return steps.find((tasks) => tasks.length > 0) ?? [];
}

/** Whether all that is in the bowl is one mixture already. */
function isMixed(items: readonly Item[], scene: Scene): boolean {
  const isWhole = items.length === 1 || items.every((item) => !canWhisk(foodOf(item, scene)));
  return isWhole && items.every((item) => hasNote(item, 'blended'));
}

function baseIn(setup: BowlSetup, scene: Scene): Item | undefined {
  const ordered = itemsFor(orderIn(setup, scene), scene);
  const items = ordered.length > 0 ? ordered : itemsIn(BOWL, scene);
  return gathererOf(items, 'whisk', (item) => foodOf(item, scene));
}

/** A mixture cannot be undone, so it must be the one on the ticket. */
function againstOrder(setup: BowlSetup, scene: Scene): string | null {
  if (scene.setup.isOpen) return null;
  const ordered = itemsFor(orderIn(setup, scene), scene);
  const stranger = itemsIn(BOWL, scene).find((item) => !ordered.includes(item));
  const missing = ordered.find(({ slot }) => slot !== BOWL);
  if (stranger) return `The ticket does not want that ${foodOf(stranger, scene).noun} whisked in.`;
  return missing ? `There is ${foodOf(missing, scene).noun} still to go in.` : null;
}

function partsIn(scene: Scene): Parts {
  return itemsIn(BOWL, scene).map((item) => [foodOf(item, scene), item.helpings]);
}

export function whyNotWhisk({ streaks }: BowlState, setup: BowlSetup, scene: Scene): string | null {
  const items = itemsIn(BOWL, scene);
  if (!setup.hasWhisk) return 'There is no whisk out today.';
  if (items.length === 0) return EMPTY_BOWL;
  if (streaks === null && spareSurfaces(scene.kitchen) === 0) return KITCHEN_FULL;
  if (isMixed(items, scene)) return null;
  const foods = items.map((item) => foodOf(item, scene));
  const finished = foods.find((food) => !canWhisk(food));
  if (finished) return `The ${finished.noun} is made, and takes no more whisking.`;
  const [reason, base] = [againstOrder(setup, scene), baseIn(setup, scene)];
  if (reason || !base) return reason ?? `Nothing comes of whisking ${foods[0]!.noun} by itself.`;
  const lacked = lackedBy(foodOf(base, scene), foods);
  if (lacked.length > 0)
    return `The ${foodOf(base, scene).noun} needs ${lacked.join(' and ')} too.`;
  if (isOverfull(foodOf(base, scene), partsIn(scene)))
    return 'A batter takes one of each. Take the rest out.';
  return helpingsIn(foodOf(base, scene), partsIn(scene)) > setup.tuning.mostEggs
    ? 'That is more egg than a pan will set.'
    : null;
}

function partsOf({ food, was = [] }: Item): NonNullable<Form['with']> {
  const verbs = was.map(({ verb }) => verb).filter((verb) => verb !== 'whisk');
  return [{ food: was[0]?.food ?? food, verbs }, ...was.flatMap((form) => form.with ?? [])];
}

/** The rest of what a mixture makes, each the same as the first. What was mixed in has left room for them. */
function makeMore(first: Item, count: number, context: TickContext): void {
  const { isOpen, portions } = context.setup;
  const ordered = portions.find(({ name }) => name === first.portion)?.ids ?? [];
  for (let piece = 1; piece < count; piece++) {
    const id = ordered[piece] ?? freshName(first.food, context);
    const portion = { name: isOpen ? id : first.portion };
    const seed = seedFor(first.seed, `helping ${piece}`);
    const item = addItem({ id, portion, food: foodOf(first, context), seed, slot: BOWL }, context);
    Object.assign(item, {
      was: structuredClone(first.was),
      history: { ...first.history },
      fresh: false,
    });
  }
}

/** Gives what is then in the bowl, or nothing while some of it is still on its way. */
export function mix(setup: BowlSetup, context: TickContext): Item[] {
  const items = itemsIn(BOWL, context);
  if (!items.every((item) => hasArrived(item, context))) return [];
  if (isMixed(items, context)) return items;
  const base = baseIn(setup, context)!;
  const { gathers, becomes } = foodOf(base, context);
  const count = orderIn(setup, context)[0]?.wanted.makes ?? gathers!['whisk']!.makes;
  const others = items.filter((item) => item !== base);
  base.helpings = helpingsIn(foodOf(base, context), partsIn(context));
  setNote(base, 'shell', sum(items.map((item) => noted(item, 'shell'))));
  setNote(base, 'blended', 0);
  for (const item of others) removeItem(item, context);
  if (becomes?.['whisk']) become(base, 'whisk', context);
  const form = base.was!.at(-1)!;
  base.was = base.was!.with(-1, {
    ...form,
    with: [...(form.with ?? []), ...others.flatMap(partsOf)],
  });
  renewFaces(base, context);
  makeMore(base, count, context);
  return itemsIn(BOWL, context);
}
