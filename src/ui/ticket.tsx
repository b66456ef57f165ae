import type { JSX } from 'preact';

import type { Rgb } from '../content/looks.ts';
import type { Occasion } from '../game/career/occasion.ts';
import type { Plan } from '../game/plan.ts';
import { type OrderLine, orderLines } from './order-lines.ts';
import { headingOf } from './wording.ts';

function Swatch({ chips, round, wanted }: OrderLine): JSX.Element {
  const fill = (colour: Rgb): string => `rgb(${colour.join(' ')})`;
  return (
    <div
      class={round ? 'swatch round' : 'swatch'}
      role="img"
      aria-label={`A swatch of ${wanted}, between too little and too much`}
    >
      {chips.map((colour, index) => (
        <span
          key={index}
          class={index === 1 ? 'wanted' : undefined}
          style={{ background: fill(colour) }}
        />
      ))}
    </div>
  );
}

export function Ticket({ plan, occasion }: { plan: Plan; occasion?: Occasion }): JSX.Element {
  const { day } = plan;
  return (
    <section class="ticket paper" aria-label="The order">
      <h1>{headingOf(day, occasion)}</h1>
      {orderLines(plan).map((line) => (
        <div class="order" key={line.dish}>
          <p>
            {line.dish}, <u>{line.wanted}</u>
          </p>
          <Swatch {...line} />
          <p class="terms">{line.terms}</p>
        </div>
      ))}
      <p class="note">{day.note} No alarms, please.</p>
    </section>
  );
}
