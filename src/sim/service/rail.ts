// Who is on a morning's rail, and whose each thing is. service.ts moves the tickets along.
import type { Item } from '../items/item.ts';
import type { Departure, Portion, Rail, Scene } from '../state.ts';

export const RAIL_PLACES = 4;
/** The station at which a morning's plates wait. */
export const PASS = 'pass';
/** How long a plate takes to go out, or a customer to leave without one. */
export const LEAVING_TICKS = 72;

/** Each holds from a share of the customer's patience. Marks are lost from `cross`. */
export const MOODS = { content: 0, expectant: 0.45, restless: 0.75, cross: 1, leaving: 1.6 };
export type Mood = keyof typeof MOODS;
/** The share of their patience at which a customer goes without. */
export const WALKS_OUT_AT = 2;

export function newRail(): Rail {
  const places = Array<null>(RAIL_PLACES).fill(null);
  return { places, inHand: null, admitted: 0, departures: [], alarmed: [] };
}

/** The slot of the plate that waits at a place of the rail. */
export const passSlot = (place: number): string => `${PASS}.${place + 1}`;

export function departureOf(ticket: number, { kitchen }: Scene): Departure | undefined {
  return kitchen.rail?.departures.find((each) => each.ticket === ticket);
}

/** Those that are still to be served, oldest first. */
export function openTickets(scene: Scene): number[] {
  return (scene.kitchen.rail?.places ?? [])
    .filter((ticket) => ticket !== null)
    .filter((ticket) => !departureOf(ticket, scene))
    .toSorted((first, second) => first - second);
}

/** How many customers have come, and are waiting for a place on the rail. */
export function queueLength({ kitchen: { rail, tick }, setup: { arrivals = [] } }: Scene): number {
  return arrivals.slice(rail?.admitted).filter((arrival) => arrival.tick < tick).length;
}

/** The share of a customer's patience that has gone. It stops when they have. */
export function waitedShare(ticket: number, scene: Scene, ticksAgo = 0): number {
  const { tick, patienceTicks } = scene.setup.arrivals![ticket]!;
  return ((departureOf(ticket, scene) ?? scene.kitchen).tick - ticksAgo - tick) / patienceTicks;
}

export function moodAt(share: number): Mood {
  return (Object.keys(MOODS) as Mood[]).findLast((mood) => share >= MOODS[mood]) ?? 'content';
}

/** Undefined unless it is a morning. */
export function ticketOf({ portion }: Pick<Item, 'portion'>, { setup }: Scene): number | undefined {
  return setup.portions.find(({ name }) => name === portion)?.ticket;
}

export function itemsOfTicket(ticket: number, scene: Scene): Item[] {
  return scene.kitchen.items.filter((item) => ticketOf(item, scene) === ticket);
}

/** Whether it is ordered by the ticket in hand. With one order and no rail, everything is. */
export function isInHand(
  { ticket }: Pick<Portion, 'ticket'>,
  { kitchen: { rail } }: Scene,
): boolean {
  return !rail || ticket === rail.inHand;
}

/** Whether it is for the ticket in hand, as everything is outside a morning. */
export function isOwn(item: Item, scene: Scene): boolean {
  return isInHand({ ticket: ticketOf(item, scene) }, scene);
}

/** Where its own plate is waiting, unless that is the one in front of the cook. */
export function waitingPlateOf(item: Pick<Item, 'portion'>, scene: Scene): string | undefined {
  const { rail } = scene.kitchen;
  const ticket = rail && ticketOf(item, scene);
  if (ticket === undefined || ticket === rail!.inHand) return undefined;
  return passSlot(rail!.places.indexOf(ticket));
}
