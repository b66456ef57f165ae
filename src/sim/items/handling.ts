// What a hand does to an item. None of it changes a word of a field or a joule of heat.
import { GRID_MIDDLE, type Point } from '../../engine/math/geometry.ts';
import { seedFor } from '../../engine/math/random.ts';
import { isUnderWay } from '../clock.ts';
import { refuse } from '../events.ts';
import { waitingPlateOf } from '../service/rail.ts';
import { contextOf, type Portion, type Scene, type Slot, type TickContext } from '../state.ts';
import { whyNoSurfaces } from '../surfaces.ts';
import { type Food, is } from './food.ts';
import { addToHistory, foodOf, type Item, itemCalled } from './item.ts';
import { isInCup } from './liquid.ts';
import { addItem, removeItem } from './making.ts';
import { freshName, portionsIn, whyNoRoom } from './portions.ts';
import { freeSpot, inARow } from './seating.ts';
import { clings, isTop, itemsIn, itemUnder, PLATE, slotsIn, STOCK, topOf } from './slot.ts';

/** How long things take, in ticks. The picture animates within these. */
export const HANDLING_TICKS = { flip: 24, poke: 36 } as const;
export const NOT_TODAY = 'That is not in the kitchen today.';
export const NOT_ORDERED = 'The ticket in hand has no bread on it.';
const CLINGING = 'There is no picking that off again.';

/** A new place for each item that has to move. */
type Seats = readonly (readonly [Item, Point])[];

export interface CarryOptions {
  /** Where on the slot's floor. Without this, the slot chooses, and others shuffle up if they must. */
  readonly at?: Point;
  /** Items that are about to be moved too, and so are in nobody's way. */
  readonly ignoring?: readonly Item[];
  /** For trying out a recipe: whatever is closed is taken to be open. */
  readonly throughDoors?: boolean;
}

function seatsFor(
  item: Item,
  { id, floor }: Slot,
  { at, ignoring = [] }: CarryOptions,
  scene: Scene,
): Seats | null {
  // What is sprinkled goes all over, and is in nobody's way.
  const isSprinkled = (each: Item): boolean => isTop(id) && is(foodOf(each, scene), 'drink');
  if (!floor || isSprinkled(item)) return [[item, GRID_MIDDLE]];
  const others = itemsIn(id, scene).filter(
    (other) => other !== item && !ignoring.includes(other) && !isSprinkled(other),
  );
  const all = [...others, item];
  const row = at || floor.entry ? null : inARow(floor, all, scene);
  if (row) return all.map((each, index) => [each, row[index]!]);
  const spot = freeSpot(floor, item, others, at ?? floor.entry ?? GRID_MIDDLE, scene);
  return spot && [[item, spot]];
}

function refusalOf(slot: Slot, item: Item, food: Food): string | null | undefined {
  const wouldSpill = slot.contacts && !slot.takesLiquids && isInCup(item, food);
  return wouldSpill ? `The ${food.noun} is a liquid, and needs a pan.` : slot.refusal?.(item, food);
}

/** Where everything would lie afterwards, or else why the item cannot go there. */
function planCarry(
  item: Item,
  to: string,
  options: CarryOptions,
  slots: Map<string, Slot>,
  scene: Scene,
): Seats | string {
  const slot = slots.get(to);
  if (!slot) return NOT_TODAY;
  if (clings(item, scene)) return CLINGING;
  const refusal = to === item.slot ? null : refusalOf(slot, item, foodOf(item, scene));
  const closed = options.throughDoors ? null : (slots.get(item.slot)?.closed ?? slot.closed);
  return (
    refusal ?? closed ?? seatsFor(item, slot, options, scene) ?? `There is no room ${slot.where}.`
  );
}

/** In a morning, "the plate" is the item's own, wherever that is waiting. */
export function slotMeant(slot: string, item: Item, scene: Scene): string {
  return (slot === PLATE && waitingPlateOf(item, scene)) || slot;
}

export function whyNotCarry(
  item: Item,
  to: string,
  scene: Scene,
  slots = slotsIn(scene),
): string | null {
  const plan = planCarry(item, slotMeant(to, item, scene), {}, slots, scene);
  return typeof plan === 'string' ? plan : null;
}

/** Its heat maps, and those of whatever it shades, are to be laid again. */
function disturb(item: Item, scene: Scene): void {
  item.mapped.fill(null);
  itemUnder(item.slot, scene)?.mapped.fill(null);
  for (const rider of itemsIn(topOf(item), scene)) disturb(rider, scene);
}

/** To another slot, or to another place in its own, with whatever lies on it. False if it is refused. */
export function carry(
  item: Item,
  asked: string,
  context: TickContext,
  options: CarryOptions = {},
): boolean {
  const to = slotMeant(asked, item, context);
  if (to === item.slot && !options.at) return true;
  const slots = slotsIn(context);
  const plan = planCarry(item, to, options, slots, context);
  if (typeof plan === 'string') {
    refuse(context, plan);
    return false;
  }
  const [from, slot] = [slots.get(item.slot), slots.get(to)!];
  if (from !== slot) {
    disturb(item, context);
    item.show.from = { slot: item.slot, at: item.at, tick: context.tick };
    item.slot = to;
    item.fresh = false;
    item.arrivalTick =
      context.tick + ((asked === PLATE ? from?.leavingTicks : undefined) ?? slot.arrivingTicks);
    from?.notice?.('left', item, context);
  }
  for (const [each, at] of plan) {
    const enters = each === item && from !== slot;
    if (!enters && each.at.x === at.x && each.at.y === at.y) continue;
    each.at = at;
    disturb(each, context);
    slot.notice?.(enters ? 'entered' : 'slid', each, context);
  }
  return true;
}

/** The ordered piece that one from the stock would stand for: one not yet taken, of this food if any is, and else the last to be moved. */
function pieceFor(
  food: Food,
  scene: Scene,
): { id: string; portion: Pick<Portion, 'name'> } | undefined {
  if (scene.setup.isOpen) {
    const name = freshName(food.id, scene);
    return { id: name, portion: { name } };
  }
  const rank = ({ id, portion }: { id: string; portion: Portion }): number =>
    2 * Number(itemCalled(id, scene) !== undefined) + Number(portion.food !== food);
  const moved = ({ id }: { id: string }): number => itemCalled(id, scene)?.arrivalTick ?? 0;
  return portionsIn(scene)
    .filter((portion) => portion.start === null && portion.food.family === food.family)
    .flatMap((portion) => portion.ids.map((id) => ({ id, portion })))
    .toSorted((first, second) => rank(first) - rank(second) || moved(second) - moved(first))[0];
}

/** The piece that a fresh one from the stock would replace. */
export function binnedFor(food: string, scene: Scene): Item | undefined {
  return itemCalled(pieceFor(scene.setup.foods[food]!, scene)?.id ?? '', scene);
}

export function isUntouched({ cooked, coats }: Item): boolean {
  return Object.keys(cooked).length + coats.length === 0;
}

/** What a player is told before any work is thrown away for a fresh piece. */
export function binningWarning(food: string, scene: Scene): string | undefined {
  const old = binnedFor(food, scene);
  if (!old || isUntouched(old)) return undefined;
  return scene.kitchen.rail
    ? 'That bins this ticket’s slice. For another ticket, take that one up first.'
    : 'That bins the slice that you have.';
}

/** With no thought for what a refusal should leave as it was. */
function takeAtOnce(foodId: string, to: string, context: TickContext): void {
  const { kitchen, setup } = context;
  const food = setup.stock.includes(foodId) ? setup.foods[foodId] : undefined;
  const piece = food && pieceFor(food, context);
  if (!food) return refuse(context, 'That is not on the board.');
  if (!piece) return refuse(context, kitchen.rail ? NOT_ORDERED : 'That is not on the board.');
  const old = itemCalled(piece.id, context);
  if (old) {
    const reason = whyNotHandle(old, context);
    if (reason) return refuse(context, reason);
    disturb(old, context);
    removeItem(old, context);
    context.events.push({ kind: 'binned' });
  }
  const noRoom = setup.isOpen ? whyNoRoom(context) : whyNoSurfaces(2, kitchen);
  if (noRoom) return refuse(context, noRoom);
  const seed = seedFor(context.seed, `slice ${kitchen.taken++}`);
  if (carry(addItem({ ...piece, food, seed, slot: STOCK }, context), to, context))
    context.events.push({ kind: 'taken' });
}

/** It is tried on a copy of the kitchen, since what it would do depends on what it has just done. */
export function whyNotTake(food: string, to: string, { kitchen, setup }: Scene): string | null {
  const trial = contextOf({ kitchen: structuredClone(kitchen), setup });
  takeAtOnce(food, to, trial);
  return trial.events.find(({ kind }) => kind === 'refused')?.text ?? null;
}

/** A fresh piece from the stock. If all that were ordered have been taken, one of them is thrown away. */
export function take(food: string, to: string, context: TickContext): void {
  const reason = whyNotTake(food, to, context);
  if (reason) refuse(context, reason);
  else takeAtOnce(food, to, context);
}

/** With whatever lies on it. */
export function throwAway(item: Item, context: TickContext): void {
  for (const rider of itemsIn(topOf(item), context)) throwAway(rider, context);
  removeItem(item, context);
}

export function whyNotHandle(item: Item, scene: Scene): string | null {
  if (clings(item, scene)) return CLINGING;
  const laden = itemsIn(topOf(item), scene).length > 0;
  const noun = foodOf(item, scene).noun;
  return (
    slotsIn(scene).get(item.slot)?.closed ?? (laden ? `There is something on the ${noun}.` : null)
  );
}

export function whyNotFlip(item: Item, scene: Scene): string | null {
  if (isInCup(item, foodOf(item, scene))) return 'It has not been poured yet.';
  return is(foodOf(item, scene), 'dish')
    ? 'It would fall out of its dish.'
    : whyNotHandle(item, scene);
}

export function flip(item: Item, context: TickContext): void {
  const reason = whyNotFlip(item, context);
  if (reason) return refuse(context, reason);
  if (isUnderWay(item.flipTick, HANDLING_TICKS.flip, context.tick)) return;
  item.flipped = !item.flipped;
  item.flipTick = context.tick;
  addToHistory(item, 'flips');
  disturb(item, context);
  context.events.push({ kind: 'flipped' });
  slotsIn(context).get(item.slot)?.notice?.('flipped', item, context);
}

export function turn(item: Item, context: TickContext): void {
  const reason = whyNotHandle(item, context);
  if (reason) return refuse(context, reason);
  item.turned = !item.turned;
  disturb(item, context);
  context.events.push({ kind: 'turned' });
}

export function poke(item: Item, context: TickContext): void {
  const closed = slotsIn(context).get(item.slot)?.closed;
  const reason = is(foodOf(item, context), 'shell') ? 'A shell tells you nothing.' : closed;
  if (reason) refuse(context, reason);
  else item.pokeTick = context.tick;
}
