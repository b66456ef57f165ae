import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';

import type { Rgb } from '../engine/math/ramp.ts';
import type { Occasion } from '../career/occasion.ts';
import type { Plan } from '../game/plan.ts';
import { Button } from './button.tsx';
import { type OrderLine, orderLines } from './order-lines.ts';
import { headingOf } from './wording.ts';

const LONG_CHARACTERS = 130;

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

interface TicketProps {
  readonly plan: Plan;
  readonly occasion?: Occasion;
  /** Whether the cook has made a move, and so has read it. */
  readonly begun: boolean;
}

/** On a small screen a long one folds down to its swatches once the cooking has begun. */
export function Ticket({ plan, occasion, begun }: TicketProps): JSX.Element {
  const { day } = plan;
  const lines = orderLines(plan);
  const long = lines.length > 1 || lines[0]!.terms.length + day.note.length > LONG_CHARACTERS;
  const foldedByHand = useSignal<boolean | null>(null);
  const folded = long && (foldedByHand.value ?? begun);
  return (
    <section class="ticket paper" aria-label="The order" data-long={long} data-folded={folded}>
      <h1>{headingOf(day, occasion)}</h1>
      {long && (
        <Button
          label={folded ? 'Unfold the ticket' : 'Fold the ticket'}
          onPress={() => (foldedByHand.value = !folded)}
        >
          {folded ? 'more' : 'less'}
        </Button>
      )}
      {lines.map((line) => (
        <div class="order" key={line.dish}>
          <p>
            {line.dish}, <u>{line.wanted}</u>
          </p>
          <Swatch {...line} />
          <p class="terms">{line.terms}</p>
        </div>
      ))}
      <p class="note">
        {day.note} {plan.tuning.places[day.place].indoors && 'No alarms, please.'}
      </p>
    </section>
  );
}
