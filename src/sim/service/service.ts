// A morning: tickets come to the rail, are taken in hand, and go out or give up.
import { sum } from '../../engine/math/scalar.ts';
import { refuse } from '../events.ts';
import { throwAway } from '../items/handling.ts';
import { layOut } from '../items/making.ts';
import { isTop, itemsIn, PLATE, slotsIn } from '../items/slot.ts';
import { isAlarmRinging } from '../sources/environment.ts';
import type { Rail, TickContext } from '../state.ts';
import { whyNoSurfaces } from '../surfaces.ts';
import {
  departureOf,
  itemsOfTicket,
  LEAVING_TICKS,
  moodAt,
  openTickets,
  passSlot,
  waitedShare,
  waitingPlateOf,
  WALKS_OUT_AT,
} from './rail.ts';

/** A piece has two faces, and is likely to want a third surface for a coat or a film. */
const LIKELY_SURFACES_EACH = 3;
/** The alarm can go again once the smoke is down to this share of what set it off. */
const REARMING_SMOKE = 0.3;

/** The plates change places with all that is on them, so nothing makes a journey or loses any heat. */
function hold(ticket: number | null, rail: Rail, context: TickContext): void {
  const waiting = (each: number): string => passSlot(rail.places.indexOf(each));
  if (rail.inHand !== null)
    for (const item of itemsIn(PLATE, context)) item.slot = waiting(rail.inHand);
  if (ticket !== null) for (const item of itemsIn(waiting(ticket), context)) item.slot = PLATE;
  rail.inHand = ticket;
}

export function takeInHand(ticket: number, context: TickContext): void {
  const { rail } = context.kitchen;
  if (!rail || !openTickets(context).includes(ticket))
    return refuse(context, 'That ticket is not on the rail.');
  if (ticket === rail.inHand) return;
  hold(ticket, rail, context);
  context.events.push({ kind: 'platesChanged' });
}

function depart(ticket: number, isServed: boolean, rail: Rail, context: TickContext): void {
  const { kitchen, setup, tick } = context;
  rail.departures.push({ ticket, tick, isServed });
  // The last plate stays where it is, to be shown beside the card.
  kitchen.served = rail.departures.length === setup.arrivals!.length;
  if (rail.inHand === ticket && !kitchen.served)
    hold(openTickets(context)[0] ?? null, rail, context);
}

/** All that the ticket in hand ordered goes on its plate, from wherever it lies, and the plate goes out. */
export function sendPlate(rail: Rail, context: TickContext): void {
  const ticket = rail.inHand!;
  const slots = slotsIn(context);
  for (const item of itemsOfTicket(ticket, context).filter(({ slot }) => !isTop(slot))) {
    const from = slots.get(item.slot);
    item.slot = PLATE;
    from?.notice?.('left', item, context);
  }
  depart(ticket, true, rail, context);
}

function clearAway(ticket: number, context: TickContext): void {
  const slots = slotsIn(context);
  for (const item of itemsOfTicket(ticket, context).filter(({ slot }) => !isTop(slot))) {
    throwAway(item, context);
    slots.get(item.slot)?.notice?.('left', item, context);
  }
}

function walkOut(ticket: number, rail: Rail, context: TickContext): void {
  clearAway(ticket, context);
  depart(ticket, false, rail, context);
  context.events.push({ kind: 'walkedOut' });
}

/** The first at the door, if it has come and there is room. One that is kept there too long gives up. */
function admit(rail: Rail, context: TickContext): void {
  const { setup, kitchen, tick } = context;
  const ticket = rail.admitted;
  if (tick < (setup.arrivals![ticket]?.tick ?? Infinity)) return;
  if (waitedShare(ticket, context) >= WALKS_OUT_AT) {
    rail.admitted++;
    return walkOut(ticket, rail, context);
  }
  const portions = setup.portions.filter((portion) => portion.ticket === ticket);
  const pieces = sum(portions.map(({ ids, rawIds = ids }) => rawIds.length));
  const place = rail.places.indexOf(null);
  if (place < 0 || whyNoSurfaces(LIKELY_SURFACES_EACH * pieces, kitchen)) return;
  rail.places[place] = rail.admitted++;
  rail.inHand ??= ticket;
  for (const item of layOut(portions, context))
    if (item.slot === PLATE) item.slot = waitingPlateOf(item, context) ?? PLATE;
  context.events.push({ kind: 'ticketCame' });
}

/** It counts against the plates that are open at the time, and no others. */
function heedAlarm(rail: Rail, context: TickContext): void {
  const { env } = context;
  if (isAlarmRinging(env))
    rail.alarmed.push(...openTickets(context).filter((each) => !rail.alarmed.includes(each)));
  else if (env.smoke < REARMING_SMOKE) env.alarms = 0;
}

export function stepRail(rail: Rail, context: TickContext): void {
  const { tick, events } = context;
  heedAlarm(rail, context);
  rail.places.forEach((ticket, place) => {
    const departure = ticket === null ? undefined : departureOf(ticket, context);
    if (!departure || tick - departure.tick < LEAVING_TICKS) return;
    clearAway(departure.ticket, context);
    rail.places[place] = null;
  });
  for (const ticket of openTickets(context)) {
    const share = waitedShare(ticket, context);
    const before = waitedShare(ticket, context, 1);
    if (share >= WALKS_OUT_AT) walkOut(ticket, rail, context);
    else if (moodAt(share) !== moodAt(before)) events.push({ kind: `customer.${moodAt(share)}` });
  }
  admit(rail, context);
}
