// The free kitchen's blackboard: a dish, and then whatever can be changed about it.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';

import { type Dish, DISHES } from '../../content/dishes.ts';
import { type Choice, dayOfDish, FOOD_AND_GEAR, PLACE, titleOf, WIND } from '../../game/choices.ts';
import { Button } from '../button.tsx';
import type { Props } from '../model.ts';

/** It outlives the page, so that the board is as it was left. */
const board = signal({ dish: DISHES[0]!, day: dayOfDish(DISHES[0]!) });

interface RowProps<Item> {
  readonly name: string;
  readonly options: readonly Item[];
  readonly labelOf: (option: Item) => string;
  readonly isTaken: (option: Item) => boolean;
  readonly onTake: (option: Item) => void;
}

function Row<Item>({ name, options, labelOf, isTaken, onTake }: RowProps<Item>): JSX.Element {
  return (
    <fieldset>
      <legend>{name}</legend>
      {options.map((option) => (
        <label key={labelOf(option)}>
          <input
            type="radio"
            name={name}
            checked={isTaken(option)}
            onChange={() => onTake(option)}
          />
          {labelOf(option)}
        </label>
      ))}
    </fieldset>
  );
}

function ChoiceRow({ choice }: { choice: Choice }): JSX.Element | null {
  const { dish, day } = board.value;
  const options = choice.options(day);
  if (options.length < 2) return null;
  return (
    <Row
      name={choice.name}
      options={options}
      labelOf={({ label }) => label}
      isTaken={({ id }) => id === choice.taken(day)}
      onTake={(option) => (board.value = { dish, day: option.day })}
    />
  );
}

export function FreePage({ intents }: Props): JSX.Element {
  const { dish, day } = board.value;
  const title = titleOf(dish, day);
  return (
    <>
      <p class="lead">No ticket and no tips. The judge comes only when called.</p>
      <Row<Dish>
        name="Dish"
        options={DISHES}
        labelOf={({ name }) => name}
        isTaken={(each) => each === dish}
        onTake={(each) => (board.value = { dish: each, day: dayOfDish(each) })}
      />
      {[PLACE, WIND, ...FOOD_AND_GEAR].map((choice) => (
        <ChoiceRow key={choice.name} choice={choice} />
      ))}
      <footer>
        <p>{title}</p>
        <Button main onPress={() => intents.orders.playFree({ ...day, title })}>
          Start cooking
        </Button>
      </footer>
    </>
  );
}
