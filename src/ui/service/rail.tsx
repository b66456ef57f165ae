// The customers, each in a place that is theirs until they go, and under them the ticket in hand.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

import { PLATE_COLOURS } from '../../content/service/plates.ts';
import { customerName } from '../../content/service/regulars.ts';
import { type Plan, setupFor } from '../../game/plan.ts';
import type { Ticket } from '../../recipe/day.ts';
import { Button } from '../button.tsx';
import type { Model, Props } from '../model.ts';
import { cssColour } from '../ramps.ts';
import { Stamp } from '../stamp.tsx';
import { pounds } from '../wording.ts';
import { EXPRESSION_WORDS, Face } from './face.tsx';
import type { Customer, RailView } from './rail-view.ts';
import { titleOn, TicketInHand } from './ticket-in-hand.tsx';

const colourAt = (place: number): Record<string, string> => ({
  '--plate': cssColour(PLATE_COLOURS[place]!),
});

interface PlaceProps {
  readonly place: number;
  readonly customer: Customer;
  readonly order: Ticket;
  readonly isInHand: boolean;
  readonly takeUp: () => void;
}

function Place({ place, customer, order, isInHand, takeUp }: PlaceProps): JSX.Element {
  const { ticket, id, expression, isOpen, isOnTheHeat, grade } = customer;
  const heat = isOnTheHeat ? ', on the heat' : '';
  return (
    <Button
      action={`ticket:${ticket + 1}`}
      label={`${customerName(id)} ${EXPRESSION_WORDS[expression]}. ${titleOn(order)}${heat}`}
      whyNot={isOpen ? undefined : 'They have gone.'}
      attributes={{
        style: { ...colourAt(place), gridColumn: place + 1 },
        'aria-current': isInHand || undefined,
        'data-heat': isOnTheHeat,
      }}
      onPress={takeUp}
    >
      <Face customer={id} expression={expression} />
      <span class="stub">{titleOn(order)}</span>
      {grade && <Stamp grade={grade} />}
    </Button>
  );
}

function standingOf({ queue, toCome, tips }: RailView): string {
  const coming = toCome > 0 ? `${toCome} to come` : 'last orders';
  return `${pounds(tips)} · ${queue > 0 ? `${queue} at the door` : coming}`;
}

export function Rail({ plan, model, intents }: Props & { plan: Plan }): JSX.Element {
  const setup = useMemo(() => setupFor(plan), [plan]);
  const rail = model.rail.value;
  const tickets = plan.day.tickets!;
  const held = rail?.places.findIndex((customer) => customer?.ticket === rail.inHand) ?? -1;
  const takeUp = (ticket: number): void => {
    const action = model.controls.value.actions.find(({ id }) => id === `ticket:${ticket + 1}`);
    if (action) intents.act(action);
  };
  return (
    <section class="service" aria-label={plan.day.title}>
      <div class="customers" role="group" aria-label="The rail">
        {rail?.places.map(
          (customer, place) =>
            customer &&
            tickets[customer.ticket] && (
              <Place
                key={customer.ticket}
                place={place}
                customer={customer}
                order={tickets[customer.ticket]!}
                isInHand={place === held}
                takeUp={() => takeUp(customer.ticket)}
              />
            ),
        )}
      </div>
      {rail && (
        <TicketInHand
          key={rail.inHand}
          ticket={tickets[rail.inHand ?? -1] ? rail.inHand : null}
          setup={setup}
          standing={standingOf(rail)}
          hurriesLulls={model.hurriesLulls}
          style={held < 0 ? {} : colourAt(held)}
        />
      )}
    </section>
  );
}

/** What is said of a plate as it goes out. */
export function PlateLine({ model }: { model: Model }): JSX.Element | null {
  const said = model.rail.value?.said;
  if (!said || model.caughtUp.value !== null) return null;
  return (
    <p class="plate-line" key={said.ticket}>
      <Face customer={said.id} expression={said.expression} />
      <span>{said.line}</span>
      <Stamp grade={said.grade!} />
    </p>
  );
}
