// Watches food in deep oil, which can brown it sooner or later than it cooks the middle.
import { minding, type Reflex, type Script, waitUntil } from '../../../bots/script.ts';
import { watchColour } from '../../../bots/watching.ts';
import { goesByJuice, juiceOf, JUICES } from '../../../prompts/signs.ts';
import { itemsSeen, shadeSeen } from '../../../sim/glances.ts';
import type { Percept } from '../../../sim/percept.ts';
import { dial, type Dish, hobIn, isReady } from './hands.ts';

/** The dial, by how far the colour is ahead of the juice, each as a share of its way. Cooler oil soaks in. */
const PACES = [
  { leadFrom: 0.3, level: 5 },
  { leadFrom: 0, level: 7 },
  { leadFrom: -Infinity, level: 10 },
];
/** The browning that is given up for a middle that is ready already, or not yet. */
const SPARE = { paler: 0.03, darker: 0.1 };

function keepingPace(dish: Dish, browning: number): Reflex[] {
  const paceAt = (percept: Percept): (typeof PACES)[number] | undefined => {
    const juice = juiceOf(itemsSeen(dish, percept));
    const lead = (shadeSeen(dish, percept) ?? 0) / browning - (juice ? JUICES[juice][0] : 0);
    return PACES.find(({ leadFrom }) => lead >= leadFrom);
  };
  return PACES.map((pace) => ({
    when: (percept) => paceAt(percept) === pace && hobIn(percept).dial !== pace.level,
    commands: [dial(pace.level)],
  }));
}

function* watchColourAndJuice(dish: Dish, browning: number): Script {
  yield* watchColour(dish, browning - SPARE.paler);
  yield* waitUntil(
    (percept) =>
      isReady(dish, percept) || (shadeSeen(dish, percept) ?? 0) >= browning + SPARE.darker,
  );
}

export function* deepFryWell(dish: Dish): Script {
  const { browning = 0, through } = dish.wanted;
  yield* through && goesByJuice(dish.wanted, dish.food)
    ? minding(watchColourAndJuice(dish, browning), keepingPace(dish, browning))
    : watchColour(dish, browning);
}
