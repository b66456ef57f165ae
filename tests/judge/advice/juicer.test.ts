import { GRID_MIDDLE } from '../../../src/engine/math/geometry.ts';
import { dayOf } from '../../../src/game/days.ts';
import { ADVICE } from '../../../src/stations/juicer/advice.ts';
import { lapOf } from '../../../src/stations/juicer/circles.ts';
import { pressWith, SWAP, twist } from '../../../src/stations/juicer/commands.ts';
import { carry } from '../../support/cooking.ts';
import {
  bothHalves,
  juiceDay,
  MIDDLE,
  reaming,
  RIM,
  SPRINKLING_DAY,
  THOROUGH,
} from '../../support/juicing.ts';
import { times } from '../../support/torching.ts';
import { testAdvice } from '../support/advice.ts';

const day = juiceDay();
const advised = bothHalves(THOROUGH);
const pressing = [0.6, twist(GRID_MIDDLE, true), 3, twist(GRID_MIDDLE, false), 1];
const [gently, hard, firmly] = ['gentle', 'hard', 'firm'].map(pressWith);
const sprinkle = carry('fruit', 'on:base');

/** Hard, but only while there is juice to cushion it. */
const hastily = (rest) => {
  const options = { rest };
  const arcs = [RIM.slice(0, 12), RIM.slice(11, 23), RIM.slice(22)];
  const strokes =
    rest > 0 ? arcs.flatMap((arc) => reaming([arc], options)) : reaming([RIM], options);
  return [hard, ...reaming([MIDDLE], options), ...strokes, firmly, ...reaming([RIM])];
};

const BESIDE_FISH = dayOf({
  title: 'Juice, and fish on bread',
  items: { fruit: 'orange', base: 'mackerel', slice: 'white' },
  steps: [
    { do: 'juice', item: 'fruit' },
    { do: 'place', item: 'base', on: 'slice' },
  ],
});
const withFish = [...advised, ...carry('base', 'on:slice')];

testAdvice(ADVICE, {
  unjuiced: { day, mistaken: [1], advised },
  untwisted: { day, mistaken: [...pressing, SWAP, ...pressing], advised },
  oneHalf: { day, mistaken: reaming(THOROUGH), advised },
  gentle: { day, mistaken: [gently, ...advised], advised },
  missedRim: { day, mistaken: bothHalves(times(6, MIDDLE)), advised },
  missedMiddle: {
    day,
    mistaken: bothHalves([RIM, RIM]),
    advised: bothHalves([RIM, MIDDLE, RIM, MIDDLE]),
  },
  early: { day, mistaken: bothHalves([MIDDLE, RIM]), advised },
  forced: { day, mistaken: [hard, ...advised], advised },
  overworked: { day, mistaken: bothHalves([...THOROUGH, ...times(4, MIDDLE, RIM)]), advised },
  flooded: {
    day: { ...day, weights: { 'juice.pith': 0 } },
    mistaken: [...hastily(0), SWAP, ...hastily(0)],
    advised: [...hastily(1.5), SWAP, ...hastily(1.5)],
  },
  tipped: { day, mistaken: bothHalves([MIDDLE, lapOf(0.7), MIDDLE, RIM]), advised },
  unsprinkled: {
    day: SPRINKLING_DAY,
    mistaken: reaming(THOROUGH),
    advised: [...reaming(THOROUGH), ...sprinkle],
  },
  sprinkled: { day: BESIDE_FISH, mistaken: [...withFish, ...sprinkle], advised: withFish },
});
