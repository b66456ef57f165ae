import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';

import type { UnderWay } from '../../game/career/under-way.ts';
import { Button } from '../button.tsx';
import type { Props } from '../model.ts';
import { clock, counted, headingOf } from '../wording.ts';

/** The cooks that the player has left unfinished. Throwing one away takes a second press. */
export function WaitingSlip({ model, intents: { orders } }: Props): JSX.Element | null {
  const doomed = useSignal<UnderWay | null>(null);
  const cooks = model.waitingCooks.value;
  if (cooks.length === 0 || model.practice.value) return null;
  return (
    <section class="slip paper waiting">
      <h2>On the back burner</h2>
      <ul>
        {cooks.map((cook, index) => {
          const { day, ticks, commands } = cook.recording;
          const heading = headingOf(day, cook.occasion);
          const isDoomed = doomed.value === cook;
          const throwing = isDoomed ? 'Yes, bin it' : 'Bin it';
          return (
            <li key={index}>
              <p>
                {heading}
                <small>
                  {clock(ticks)} in, {counted(commands.length, 'move')}
                </small>
              </p>
              <Button label={`Go back: ${heading}`} onPress={() => orders.goBackTo(cook)}>
                Go back
              </Button>
              <Button
                label={`${throwing}: ${heading}`}
                onPress={() => (isDoomed ? orders.throwAway(cook) : (doomed.value = cook))}
              >
                {throwing}
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
