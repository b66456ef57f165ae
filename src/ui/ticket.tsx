import type { CSSProperties, JSX } from 'preact';

import { browningColour } from '../content/looks.ts';
import { shadeName } from '../content/shades.ts';
import type { Plan } from '../game/plan.ts';

/** The swatch shows its neighbours too: a colour is easier to match with one on each side. */
const NEIGHBOUR_BROWNING = 0.17;

function Swatch({
  food,
  browning,
  shade,
}: Pick<OrderProps, 'food' | 'browning' | 'shade'>): JSX.Element {
  const chip = (value: number): CSSProperties => ({
    background: `rgb(${browningColour(food, value).join(' ')})`,
  });
  return (
    <div
      class="swatch"
      role="img"
      aria-label={`A swatch of ${shade}, between a paler and a darker one`}
    >
      <span style={chip(browning - NEIGHBOUR_BROWNING)} />
      <span class="wanted" style={chip(browning)} />
      <span style={chip(browning + NEIGHBOUR_BROWNING)} />
    </div>
  );
}

interface OrderProps {
  readonly dish: string;
  readonly food: string;
  readonly browning: number;
  readonly shade: string;
  /** All else that is judged. */
  readonly terms: string;
}

function Order({ dish, food, browning, shade, terms }: OrderProps): JSX.Element {
  return (
    <div class="order">
      <p>
        {dish}, <u>{shade}</u>
      </p>
      <Swatch food={food} browning={browning} shade={shade} />
      <p class="terms">{terms}</p>
    </div>
  );
}

export function Ticket({ plan: { day, tuning } }: { plan: Plan }): JSX.Element {
  const roast = day.oven?.order;
  const toast = day.toaster?.order;
  return (
    <section class="ticket paper" aria-label="The order">
      <h1>
        {day.number > 0 && `Day ${day.number} · `}
        {day.title}
      </h1>
      {roast && (
        <Order
          dish={tuning.roasts[roast.food].name}
          food={roast.food}
          browning={roast.browning}
          shade="roasted"
          terms="Even, blistered, none collapsed."
        />
      )}
      {toast && (
        <Order
          dish={
            roast
              ? `On ${tuning.breads[toast.bread].name.toLowerCase()} toast`
              : `${tuning.breads[toast.bread].name} toast`
          }
          food={toast.bread}
          browning={toast.browning}
          shade={shadeName(toast.browning)}
          terms="Even, warm, no char."
        />
      )}
      <p class="note">{day.note} No alarms, please.</p>
    </section>
  );
}
