import { ADVICE } from '../../../src/stations/outdoors/advice.ts';
import { grillPlan, takeAll, toSide, windbreak } from '../../support/grilling.ts';
import { testAdvice } from '../support/advice.ts';

const dial = (level) => ({ type: 'hob.dial', level });
const food = (inside) => ({ type: 'hob.food', inside });
const shoo = { type: 'outdoors.shoo' };
const light = { type: 'outdoors.light' };

function fish(first, often) {
  const side = [2.2, ...often, { type: 'hob.turn' }, 2.2, ...often, { type: 'hob.flip' }];
  const sides = [side, side, side, side].flat();
  return [...first, dial(7), 6, food(true), ...sides, food(false), 0.6];
}

function egg(lighting) {
  const ember = Array.from({ length: 9 }, () => [{ type: 'outdoors.bow' }, 0.35]).flat();
  return [
    windbreak(),
    ...ember,
    dial(10),
    ...lighting,
    15,
    dial(7),
    food(true),
    11.5,
    food(false),
    1,
  ];
}

function burger(swap) {
  const gas = { type: 'grill.dial', level: 7 };
  const turn = { type: 'grill.flip', piece: null };
  const day = [windbreak(), gas, 13, ...swap, 1, toSide('left'), 9, turn, 9];
  return [
    ...day,
    toSide('right'),
    { type: 'grill.lid', on: true },
    20,
    { type: 'grill.lid', on: false },
    takeAll,
  ];
}

testAdvice(ADVICE, {
  wind: { day: 26, mistaken: fish([], [shoo]), advised: fish([windbreak()], [shoo]) },
  gull: { day: 26, mistaken: fish([windbreak()], []), advised: fish([windbreak()], [shoo]) },
  unlit: { day: 25, mistaken: egg([]), advised: egg([light]) },
  bottle: {
    day: grillPlan(24).day,
    mistaken: burger([]),
    advised: burger([{ type: 'outdoors.swapBottle' }]),
  },
});
