// The free kitchen's blackboard: where the pantry is to stand, and with what gear.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';

import { RAW_FOODS } from '../../content/catalogue.ts';
import { OPEN_DAY } from '../../content/days.ts';
import { type Choice, GEAR, PLACE, WIND } from '../../game/choices.ts';
import { Button } from '../button.tsx';
import type { Props } from '../model.ts';

/** It outlives the page, so that the board is as it was left. */
const chosen = signal(OPEN_DAY);

function ChoiceRow({ choice }: { choice: Choice }): JSX.Element | null {
  const { name } = choice;
  const options = choice.options(chosen.value);
  if (options.length < 2) return null;
  return (
    <fieldset>
      <legend>{name}</legend>
      {options.map(({ id, label, day }) => (
        <label key={id}>
          <input
            type="radio"
            name={name}
            checked={id === choice.taken(chosen.value)}
            onChange={() => (chosen.value = day)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

export function FreePage({ intents }: Props): JSX.Element {
  return (
    <>
      <p class="lead">
        {RAW_FOODS.length} foods, every station, and no ticket. Put anything on anything, and ring
        the bell to hear what it is.
      </p>
      {[PLACE, WIND, ...GEAR].map((choice) => (
        <ChoiceRow key={choice.name} choice={choice} />
      ))}
      <footer>
        <p>{chosen.value.title}</p>
        <Button main onPress={() => intents.orders.playFree(chosen.value)}>
          Start cooking
        </Button>
      </footer>
    </>
  );
}
