import { celsius } from '../../heat/core.ts';
import { type Action, action, firstOf } from '../../recipe/controls.ts';
import { isFitted } from '../../recipe/recipe.ts';
import type { Workings } from '../../recipe/station.ts';
import { type Command, type KitchenCommand, lastOf } from '../../sim/commands.ts';
import type { Contact } from '../../sim/items/contact.ts';
import { restingSlot } from '../../sim/items/slot.ts';
import { departureOf, openTickets, PASS, passSlot, ticketOf } from '../../sim/service/rail.ts';
import type { Scene, Slot } from '../../sim/state.ts';
import { WARMING_DRAWER } from './station.ts';
import type { PassTuning } from './tuning.ts';

export interface PassSetup {
  readonly tuning: PassTuning;
  readonly hasDrawer: boolean;
}

function slots(_: null, { tuning: { drawer }, hasDrawer }: PassSetup, scene: Scene): Slot[] {
  const warmth: Contact = { medium: 'air', kelvin: celsius(drawer.celsius), h: drawer.h };
  const { places, inHand } = scene.kitchen.rail!;
  return places.flatMap((ticket, place): Slot[] => {
    if (ticket === null || ticket === inHand) return [];
    const slot: Slot = {
      ...restingSlot(passSlot(place), 'on its plate'),
      closed: departureOf(ticket, scene) ? 'That plate has gone out.' : null,
      refusal: (item) => (ticketOf(item, scene) === ticket ? null : 'That is for another ticket.'),
    };
    // A liquid may wait on its plate, in its cup.
    return [hasDrawer ? { ...slot, takesLiquids: true, contacts: () => [warmth, warmth] } : slot];
  });
}

export const waitingPlateHotspot = (ticket: number): string => `waitingPlate:${ticket + 1}`;

/** Its button is the ticket itself, on the rail. */
function ticketAction(ticket: number): Action {
  const number = ticket + 1;
  return action(
    `ticket:${number}`,
    'Take up the ticket',
    '',
    [waitingPlateHotspot(ticket)],
    { type: 'ticket', number },
    { prominence: 'hidden' },
  );
}

/** It steps along the rail. */
function nextTicket(scene: Scene, queued: readonly Command[]): Action {
  const { places, inHand } = scene.kitchen.rail!;
  const open = openTickets(scene).toSorted((a, b) => places.indexOf(a) - places.indexOf(b));
  const asked = lastOf<KitchenCommand, 'ticket'>(queued, 'ticket');
  const held = asked ? asked.number - 1 : (inHand ?? 0);
  const next = open[(open.indexOf(held) + 1) % open.length] ?? 0;
  const whyNot = firstOf(open.length < 2 && 'There is no other ticket on the rail.');
  return action(
    'nextTicket',
    'Next ticket',
    'y',
    [],
    { type: 'ticket', number: next + 1 },
    { whyNot, cycles: true },
  );
}

export const WORKINGS: Workings<PassTuning, PassSetup, null> = {
  rules: { id: PASS, create: () => null, obey() {}, step() {}, slots, perceive: () => null },
  verbs: {},
  setUp: (_, recipe, tuning) => ({ tuning, hasDrawer: isFitted(WARMING_DRAWER, recipe) }),
  // Tickets come and go unasked.
  isAstir: () => true,
  controls: (_state, _setup, scene, queued) => ({
    actions: [nextTicket(scene, queued), ...openTickets(scene).map(ticketAction)],
  }),
};
