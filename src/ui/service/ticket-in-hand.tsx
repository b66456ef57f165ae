import { type Signal, useSignal } from '@preact/signals';
import type { CSSProperties, JSX } from 'preact';

import { customerName, regularCalled } from '../../content/service/regulars.ts';
import { type DaySetup, setupOfTicket } from '../../game/plan.ts';
import { orderLines } from '../../game/ticket.ts';
import type { Ticket } from '../../recipe/day.ts';
import { TRUST } from '../../recipe/morning.ts';
import { Button } from '../button.tsx';
import { Aside, OrderedLine, usePaper } from '../ticket.tsx';

export function titleOn({ trust, title }: Ticket): string {
  return trust >= TRUST.usual ? 'The usual' : title;
}

/** All of it, or as little as a regular who trusts the cook would say. */
export function TicketLines({
  ticket,
  setup,
  trust = 0,
}: {
  ticket: number;
  setup: DaySetup;
  trust?: number;
}): JSX.Element {
  const { taste } = setup.recipe.day.tickets![ticket]!;
  if (trust >= TRUST.usual) return <p class="usual">The usual.</p>;
  const own = setupOfTicket(ticket, setup);
  return (
    <>
      {taste && trust < TRUST.brief && <p class="taste">{taste.words}</p>}
      {orderLines(own).map((line, index) => (
        <OrderedLine key={index} line={trust < TRUST.brief ? line : { ...line, terms: [] }} />
      ))}
    </>
  );
}

interface TicketProps {
  readonly ticket: number | null;
  readonly setup: DaySetup;
  /** How the morning stands. */
  readonly standing: string;
  readonly style: CSSProperties;
  readonly hurriesLulls: Signal<boolean>;
}

/** Whatever a regular leaves unsaid is in the notebook, which opens here and stops nothing. */
export function TicketInHand({
  ticket,
  setup,
  standing,
  style,
  hurriesLulls,
}: TicketProps): JSX.Element {
  const { tickets, title } = setup.recipe.day;
  const order = tickets![ticket ?? -1];
  const isLookedUp = useSignal(false);
  const knack = order?.taste && regularCalled(order.for)?.knack;
  const trust = isLookedUp.value ? 0 : (order?.trust ?? 0);
  return (
    <section
      class="ticket paper"
      aria-label="The ticket in hand"
      style={style}
      data-crowded
      {...usePaper([ticket, trust])}
    >
      <h1>
        {order ? customerName(order.for) : title} <small>{standing}</small>
      </h1>
      {ticket === null ? (
        <>
          <p class="note">Nobody is waiting. More are on their way.</p>
          <Button onPress={() => (hurriesLulls.value = !hurriesLulls.value)}>
            {hurriesLulls.value ? 'Take my time' : 'Hurry them along'}
          </Button>
        </>
      ) : (
        <TicketLines ticket={ticket} setup={setup} trust={trust} />
      )}
      {order && order.trust > 0 && (
        <Button expanded={isLookedUp.value} onPress={() => (isLookedUp.value = !isLookedUp.value)}>
          Notebook
        </Button>
      )}
      {knack && trust === 0 && <p class="note">{knack}</p>}
      {ticket !== null && <Aside setup={setupOfTicket(ticket, setup)} />}
    </section>
  );
}
