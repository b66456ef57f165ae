// What can be picked up, and where it can go. The rules hear of it only when it is put down.
import { VERBS } from '../content/catalogue.ts';
import { customerName } from '../content/service/regulars.ts';
import type { Point } from '../engine/math/geometry.ts';
import { itemHotspot, stockHotspot } from '../recipe/controls.ts';
import { capitalised } from '../recipe/words.ts';
import type { Command } from '../sim/commands.ts';
import { placeOf } from '../sim/grid-steps.ts';
import { is } from '../sim/items/food.ts';
import {
  binningWarning,
  carry,
  isUntouched,
  slotMeant,
  whyNotCarry,
  whyNotFlip,
  whyNotTake,
} from '../sim/items/handling.ts';
import { foodOf, type Item, itemCalled } from '../sim/items/item.ts';
import { portionsIn } from '../sim/items/portions.ts';
import {
  clings,
  isAtWork,
  isTop,
  itemUnder,
  PLATE,
  slotsIn,
  stackUnder,
  stationOf,
} from '../sim/items/slot.ts';
import { PASS, ticketOf, waitingPlateOf } from '../sim/service/rail.ts';
import { contextOf, type Scene, type Slot } from '../sim/state.ts';
import type { DayScene } from './plan.ts';

/** One item, all of a portion's, or a fresh piece from the stock. */
export interface Load {
  readonly hotspot: string;
  readonly label: string;
  /** The id of its food, and those of its items. A piece from the stock has none yet. */
  readonly food: string;
  readonly ids: readonly string[];
  /** Where a single item is. */
  readonly station?: string;
  /** It can be dragged, but is one of too many for the strip. Its own button fetches it. */
  readonly isUnlisted?: boolean;
  readonly isShutIn?: boolean;
  readonly slide?: Slide | undefined;
}

/** An item on a floor in view, which a drag moves about. */
export interface Slide {
  readonly item: string;
  readonly slot: string;
  readonly at: Point;
  /** Whether keys and sticks move it too. */
  readonly steered: boolean;
}

/** One button of the strip: something to pick up, somewhere to put it, or something to do to it. */
export interface Option {
  readonly label: string;
  readonly load?: Load;
  readonly slot?: string;
  readonly commands?: readonly Command[];
  /** What the rules would say to it. It can be chosen all the same, to hear that. */
  readonly refusal?: string | null;
  /** What it would spoil for good. */
  readonly warning?: string | undefined;
}

/** The strip. Until there is a load, its options are the loads. */
export interface Carrying {
  readonly load: Load | null;
  readonly options: readonly Option[];
  /** The option that would be chosen now, if any. */
  readonly cursor: number | null;
  /** Where on the canvas it is being dragged. */
  readonly pointer: Point | null;
}

/** How fast a held key slides food. */
export const FOOD_GRIDS_PER_SECOND = 0.6;
/** A strip with more places than this leaves out those that refuse the load, unless they are only shut. */
const MOST_PLACES = 7;

export function slideTo(item: string, to: Point): Command {
  return { type: 'slide', item, ...placeOf(to) };
}

/** Tells apart pieces that go by one noun, such as " 2". */
function tagOf(item: Item, scene: DayScene): string {
  const ticket =
    waitingPlateOf(item, scene) && scene.setup.recipe.day.tickets![ticketOf(item, scene)!];
  if (ticket) return ` (${customerName(ticket.for)})`;
  const { noun } = foodOf(item, scene);
  const alike = portionsIn(scene).flatMap(({ food, ids }) => (food.noun === noun ? ids : []));
  const place = alike.indexOf(item.id);
  return alike.length > 1 && place >= 0 ? ` ${place + 1}` : '';
}

/** Those that there is room for, tried on a copy of the kitchen. */
function fitting(items: Item[], to: string, { kitchen, setup }: Scene): Item[] {
  const trial = contextOf({ kitchen: structuredClone(kitchen), setup });
  return items.filter(({ id }) => carry(itemCalled(id, trial)!, to, trial));
}

/** Raw food wets what it is laid on, so the player is asked if it was to be cooked first. */
function rawWarning(item: Item, scene: DayScene): string | undefined {
  const own = scene.setup.recipe.tasks.filter(({ portion }) => portion.name === item.portion);
  const skipped = own.find(({ heats, verb }) => !heats || !(verb in item.cooked));
  return skipped?.heats ? `That has yet to be ${VERBS[skipped.verb]!.done}.` : undefined;
}

export function loadsIn(scene: DayScene, chosen?: readonly string[]): Load[] {
  const { kitchen, setup } = scene;
  const slots = slotsIn(scene);
  const loose = kitchen.items.filter((item) => !clings(item, scene));
  const items = loose.map((item): Load => {
    const { id, food, slot, at } = item;
    const { floor, closed } = slots.get(slot) ?? {};
    const slides = floor && !closed && stationOf(slot, scene) === kitchen.focus;
    const steered = chosen?.includes(id) ?? !itemUnder(slot, scene);
    return {
      hotspot: itemHotspot(id),
      label: capitalised(foodOf(item, scene).noun) + tagOf(item, scene),
      food,
      ids: [id],
      station: stationOf(slot, scene),
      // Another ticket's food is of no concern until it is on the heat.
      isUnlisted: waitingPlateOf(item, scene) !== undefined && !isAtWork(slots.get(slot)),
      isShutIn: Boolean(closed),
      slide: slides ? { item: id, slot, at, steered } : undefined,
    };
  });
  const portions = portionsIn(scene).flatMap(({ food, ids: all }): Load[] => {
    const ids = all.filter((id) => loose.some((item) => item.id === id));
    const label = `${food.name} × ${ids.length}`;
    return ids.length > 1 ? [{ hotspot: itemHotspot(ids[0]!), label, food: food.id, ids }] : [];
  });
  const stock = setup.stock.map((food): Load => {
    const { name } = setup.foods[food]!;
    const label = setup.isOpen ? name : `New ${name.toLowerCase()} slice`;
    return { hotspot: stockHotspot(food), label, food, ids: [], isUnlisted: setup.isOpen };
  });
  return [...portions, ...items, ...stock];
}

/** The one thing that a pointer would take hold of. */
export function loadAt(loads: readonly Load[], hotspot: string | null): Load | undefined {
  return loads.findLast((load) => load.hotspot === hotspot);
}

/** In an open kitchen the plate and the shelves' own slots come first, and a board that only holds food beside a stove comes late. */
function placesIn(slots: ReadonlyMap<string, Slot>, first: Item | undefined, scene: Scene): Slot[] {
  const ticket = first ? ticketOf(first, scene) : scene.kitchen.rail?.inHand;
  // "On the plate" is its own plate, and nothing goes on another ticket's food.
  const all = [...slots.values()].filter(({ id }) => {
    const under = itemUnder(id, scene);
    return under ? ticketOf(under, scene) === ticket : stationOf(id, scene) !== PASS;
  });
  const stoves = all.filter((slot) => 'contacts' in slot).map(({ id }) => stationOf(id, scene));
  const foremost = [PLATE, scene.setup.focus];
  const rank = (slot: Slot): number => {
    const station = stationOf(slot.id, scene);
    if (isTop(slot.id)) return 2;
    if (foremost.includes(station)) return foremost.indexOf(station) - foremost.length;
    return Number(!('contacts' in slot) && stoves.includes(station));
  };
  return scene.setup.isOpen ? all.toSorted((a, b) => rank(a) - rank(b)) : all;
}

/**
 * Every slot but the one that it is in, and then what can be done to it where it lies. It is slow.
 * An open kitchen lists each of its stations' slots for every load, so that they keep their cells.
 */
export function optionsFor({ food, ids }: Load, scene: DayScene): Option[] {
  const { isOpen } = scene.setup;
  const slots = slotsIn(scene);
  const items = ids.flatMap((id) => itemCalled(id, scene) ?? []);
  const places = placesIn(slots, items[0], scene).flatMap(
    ({ id: to, where, warning: loss }): Option[] => {
      const under = itemUnder(to, scene);
      const moving = items.filter((item) => item.slot !== slotMeant(to, item, scene));
      const isItsOwnTop = under && stackUnder(under, scene).some((each) => items.includes(each));
      const isThere = ids.length > 0 && moving.length === 0;
      if (isThere && isOpen && !under)
        return [{ label: capitalised(where), slot: to, refusal: 'It is there already.' }];
      if (isItsOwnTop || isThere) return [];
      const refusal = moving[0]
        ? whyNotCarry(moving[0], to, scene, slots)
        : whyNotTake(food, to, scene);
      const tag = under ? tagOf(under, scene) : '';
      // Six sausages that would each roll it off are not worth six buttons.
      if (refusal && tag) return [];
      const going = moving.length > 1 && !refusal ? fitting(moving, to, scene) : moving;
      const commands: Command[] = moving[0]
        ? going.map(({ id: item }) => ({ type: 'carry', item, to }))
        : [{ type: 'take', food, to }];
      const some = going.length < moving.length ? ` (room for ${going.length})` : '';
      const lost = moving.every((item) => isUntouched(item) && !item.was) ? undefined : loss;
      const harm = moving[0]
        ? (lost ?? (under && rawWarning(moving[0], scene)))
        : binningWarning(food, scene);
      const warning = refusal ? undefined : harm;
      return [{ label: capitalised(where) + tag + some, slot: to, commands, refusal, warning }];
    },
  );
  const useful = places.filter(
    ({ slot, refusal }) =>
      (isOpen && !isTop(slot!)) ||
      places.length <= MOST_PLACES ||
      !refusal ||
      refusal === slots.get(slot!)!.closed,
  );
  const [first] = items;
  if (!first) return useful;
  const toEach = (type: string): Command[] => items.map(({ id: item }) => ({ type, item }));
  const flip = { label: 'Flip', commands: toEach('flip'), refusal: whyNotFlip(first, scene) };
  const poke = { label: 'Poke', commands: toEach('poke'), refusal: slots.get(first.slot)?.closed };
  return [...useful, flip, ...(is(foodOf(first, scene), 'flesh') ? [poke] : [])];
}
