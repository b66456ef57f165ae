// The hob's short ways of handling food. Each works out which items are meant.
import type { Point } from '../../../engine/math/geometry.ts';
import { mean } from '../../../engine/math/scalar.ts';
import { refuse } from '../../../sim/events.ts';
import { carry, isUntouched } from '../../../sim/items/handling.ts';
import {
  addToHistory,
  BITTEN,
  countOf,
  foodOf,
  type Item,
  itemsOf,
} from '../../../sim/items/item.ts';
import { filmOn, isInCup, isLadled } from '../../../sim/items/liquid.ts';
import { renewFaces } from '../../../sim/items/making.ts';
import { itemsIn, itemsLyingIn, PLATE } from '../../../sim/items/slot.ts';
import { wetOp } from '../../../sim/items/touching.ts';
import { isInHand, isOwn } from '../../../sim/service/rail.ts';
import type { Scene, TickContext } from '../../../sim/state.ts';
import { inUse, isPan, slotOf, spareBurner } from './burners.ts';
import { secondsOf } from './circumstances.ts';
import { isSalted, saltOn, season, thinFlavours } from './flavours.ts';
import { LID_ON } from './pan.ts';
import { BOARD, type Cooktop, type HobSetup, type HobState, type HobTask } from './state.ts';

/** Whether nothing has been done to it yet. */
export function isRaw(item: Item): boolean {
  return isUntouched(item) && countOf(item, BITTEN) === 0;
}

export function itemsFor({ portion }: HobTask, scene: Scene): Item[] {
  return itemsOf(portion.name, scene);
}

/** Whether some of it has still to go in. */
export function isWaiting(task: HobTask, scene: Scene): boolean {
  const isDue = ({ slot, cooked }: Item): boolean => !isPan(slot) && !cooked[task.verb];
  return isInHand(task.portion, scene) && itemsFor(task, scene).some(isDue);
}

function lastMoved(items: readonly Item[]): Item {
  return items.reduce((last, item) => (item.arrivalTick > last.arrivalTick ? item : last));
}

/** The name of the items that last came out, of those of the ticket in hand. */
function lastOutOf({ lastOut }: HobState, scene: Scene): string | undefined {
  if (!scene.kitchen.rail) return lastOut ?? undefined;
  const out = scene.kitchen.items.filter(
    (item) => isOwn(item, scene) && !isPan(item.slot) && secondsOf(item, 'inPan') > 0,
  );
  return out.length > 0 ? lastMoved(out).portion : undefined;
}

/** Whether all that is in its pan is for other tickets than the one in hand. */
export function isTaken(hob: HobState, scene: Scene): boolean {
  const items = itemsIn(slotOf(hob), scene);
  return items.length > 0 && !items.some((item) => isOwn(item, scene));
}

/** Food is not put in with another ticket's, while the other pan is empty. */
export function burnerToFill(cooktop: Cooktop, scene: Scene): HobState {
  const hob = inUse(cooktop);
  return (isTaken(hob, scene) && spareBurner(cooktop, scene)) || hob;
}

/** What would go in next: what is ordered for this pan, or is on the board, or has just come out. */
export function nextIn(hob: HobState, { tasks }: HobSetup, scene: Scene): Item[] {
  const waiting = tasks.find((task) => task.pans.includes(hob.vessel) && isWaiting(task, scene));
  // With no ticket, a liquid has nowhere else to go.
  const liquid = scene.setup.isOpen
    ? scene.kitchen.items.find((item) => !isPan(item.slot) && isInCup(item, foodOf(item, scene)))
    : undefined;
  const name =
    waiting?.portion.name ??
    liquid?.portion ??
    lastOutOf(hob, scene) ??
    itemsIn(BOARD, scene).find((item) => isOwn(item, scene))?.portion;
  const items = itemsOf(name ?? '', scene).filter(({ slot }) => !isPan(slot));
  if (!items.some((item) => isLadled(foodOf(item, scene)))) return items;
  // Each has the pan to itself.
  return [items.find((item) => filmOn(item) === undefined) ?? lastMoved(items)];
}

/** What is in the pan, or else has just come out, or else is to go in. */
export function inHand(hob: HobState, setup: HobSetup, scene: Scene): Item[] {
  const [inside, out] = [itemsIn(slotOf(hob), scene), itemsOf(lastOutOf(hob, scene) ?? '', scene)];
  return [inside, out].find((items) => items.length > 0) ?? nextIn(hob, setup, scene);
}

/** What can be got at in the pan. If nothing can, it says why. */
export function toHand(hob: HobState, context: TickContext): Item[] {
  const items = itemsLyingIn(slotOf(hob), context);
  if (items.length > 0 && !hob.lidOn) return items;
  refuse(context, items.length > 0 ? LID_ON : 'There is nothing in the pan.');
  return [];
}

export function carryFood(
  hob: HobState,
  setup: HobSetup,
  inside: boolean,
  context: TickContext,
): void {
  // From a pan that is shared, only what is for the ticket in hand comes out.
  const lying = itemsLyingIn(slotOf(hob), context).filter(
    (item) => isOwn(item, context) || isTaken(hob, context),
  );
  const items = inside ? nextIn(hob, setup, context) : lying;
  items.every((item) => carry(item, inside ? slotOf(hob) : PLATE, context));
}

/** They go together, and `to` is for their middle. */
export function slideFood(items: readonly Item[], to: Point, context: TickContext): void {
  const shift = (axis: keyof Point): number => to[axis] - mean(items.map(({ at }) => at[axis]));
  const [x, y] = [shift('x'), shift('y')];
  items.every((item, index) =>
    carry(item, item.slot, context, {
      at: { x: item.at.x + x, y: item.at.y + y },
      ignoring: items.slice(index),
    }),
  );
}

/** Salt draws water to the surface of raw food, and lies on cooked food as flakes. */
export function saltFood(hob: HobState, setup: HobSetup, context: TickContext): void {
  if (!setup.hasSalt) return refuse(context, 'There is no salt out today.');
  const items = [inHand(hob, setup, context), nextIn(hob, setup, context)]
    .map((some) => some.filter((item) => isOwn(item, context) && !isSalted(item)))
    .find((some) => some.length > 0);
  if (!items) return refuse(context, 'It is salted already.');
  for (const item of items) {
    season(item);
    addToHistory(item, isRaw(item) ? 'saltedEarly' : 'saltedLate');
    if (isRaw(item)) context.ops.push(wetOp(item, 0, 1), wetOp(item, 1, 1));
    hob.show.salted = { item: item.id, tick: context.tick };
  }
  context.events.push({ kind: 'salted' });
}

/** Those of which the cook can still choose how much there is. */
export function byTheHandful(scene: Scene): Item[] {
  return scene.kitchen.items.filter((item) => foodOf(item, scene).helpings > 1 && isRaw(item));
}

export function portionFood(helpings: number, context: TickContext): void {
  const items = byTheHandful(context);
  if (items.length === 0) return refuse(context, 'It is too late to change how much there is.');
  for (const item of items) {
    const before = item.helpings;
    item.helpings = Math.min(helpings, foodOf(item, context).helpings);
    // What is added has had no salt.
    thinFlavours(item, Math.min(before / item.helpings, 1));
    renewFaces(item, context, saltOn(item) > 0 ? 0 : undefined);
  }
}
