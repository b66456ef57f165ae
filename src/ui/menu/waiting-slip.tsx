import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';

import { type Occasion, weekAtStake } from '../../career/occasion.ts';
import type { UnderWay } from '../../career/under-way.ts';
import { Button } from '../button.tsx';
import type { Props } from '../model.ts';
import { clock, counted, headingOf } from '../wording.ts';

const ORIGINS: Readonly<Record<Occasion['kind'], string>> = {
  calendar: 'Calendar',
  daily: 'Daily order',
  endless: 'Endless order',
  week: 'Breakfast service',
  free: 'Free kitchen',
  file: 'From a file',
  shared: 'From a replay',
};

/** The cooks that the player has left unfinished. */
export function WaitingSlip({ model, intents: { orders } }: Props): JSX.Element | null {
  const doomed = useSignal<UnderWay | null>(null);
  const cooks = model.waitingCooks.value;
  if (cooks.length === 0 || model.practice.value) return null;

  function row(cook: UnderWay, index: number): JSX.Element {
    const { day, ticks, commands } = cook.recording;
    const heading = headingOf(day, cook.occasion);
    // The answer is on the other button, so that a double click throws nothing away.
    const choices: Readonly<Record<string, () => void>> =
      doomed.value === cook
        ? { 'Yes, bin it': () => orders.throwAway(cook), 'Keep it': () => (doomed.value = null) }
        : {
            'Go back': () => orders.goBackTo(cook),
            ...(!weekAtStake(model.career.value, cook.occasion) && {
              'Bin it': () => (doomed.value = cook),
            }),
          };
    return (
      <li key={index}>
        <p>
          {heading}
          <small>
            {ORIGINS[cook.occasion.kind]}, {clock(ticks)} in, {counted(commands.length, 'move')}
          </small>
        </p>
        {Object.entries(choices).map(([words, press], place) => (
          <Button key={place} label={`${words}: ${heading}`} onPress={press}>
            {words}
          </Button>
        ))}
      </li>
    );
  }

  return (
    <section class="slip paper waiting">
      <h2>On the back burner</h2>
      <ul>{cooks.map(row)}</ul>
    </section>
  );
}
