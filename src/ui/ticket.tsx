import type { CSSProperties, JSX } from 'preact';

import { browningColour } from '../content/looks.ts';
import { shadeName } from '../content/shades.ts';
import type { Plan } from '../game/plan.ts';

/** The swatch shows its neighbours too: a colour is easier to match with one on each side. */
const NEIGHBOUR_BROWNING = 0.17;

function Swatch({ food, browning }: { food: string; browning: number }): JSX.Element {
  const chip = (shade: number): CSSProperties => ({
    background: `rgb(${browningColour(food, shade).join(' ')})`,
  });
  return (
    <div
      class="swatch"
      role="img"
      aria-label={`A swatch of ${shadeName(browning)}, between a paler and a darker one`}
    >
      <span style={chip(browning - NEIGHBOUR_BROWNING)} />
      <span class="wanted" style={chip(browning)} />
      <span style={chip(browning + NEIGHBOUR_BROWNING)} />
    </div>
  );
}

export function Ticket({ plan: { day, tuning } }: { plan: Plan }): JSX.Element {
  const { order } = day.toaster;
  return (
    <section class="ticket paper" aria-label="The order">
      <h1>
        {day.number > 0 && `Day ${day.number} · `}
        {day.title}
      </h1>
      <div class="order">
        <p>
          {tuning.breads[order.bread].name} toast, <u>{shadeName(order.browning)}</u>
        </p>
        <Swatch food={order.bread} browning={order.browning} />
      </div>
      <p class="terms">Even. No char. Served warm.</p>
      {day.note && <p class="note">{day.note}</p>}
    </section>
  );
}
