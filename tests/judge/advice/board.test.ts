import { describe } from 'vitest';

import { ADVICE as FOR_PIECES } from '../../../src/scoring/pieces/advice.ts';
import { ADVICE } from '../../../src/stations/board/advice.ts';
import {
  choppingDay,
  crossCutsAt,
  cutsAt,
  evenDice,
  every,
  friedFor,
  line,
  raggedDice,
  SAWN,
} from '../../support/chopping.ts';
import { testAdvice } from '../support/advice.ts';

const [potato, tomato, loaf, orange] = ['potato', 'tomato', 'loaf', 'orange'].map((food) =>
  choppingDay(food),
);
const diced = (pitch, down, across) => [
  ...cutsAt('potato', every(pitch, down)),
  ...crossCutsAt('potato', every(pitch, across)),
];
const slice = (millimetres, askew) => [cutsAt('loaf', [millimetres], SAWN, askew), 1];
const sawn = (saws) => cutsAt('tomato', every(11.2, 4), saws);

testAdvice(ADVICE, {
  uncut: { day: potato, mistaken: [1], advised: evenDice },
  coarse: { day: potato, mistaken: diced(30, 2, 1), advised: evenDice },
  fine: { day: potato, mistaken: diced(9, 9, 5), advised: evenDice },
  undiced: { day: potato, mistaken: cutsAt('potato', every(14.7, 5)), advised: evenDice },
  ragged: { day: potato, mistaken: raggedDice, advised: evenDice },
  thick: { day: loaf, mistaken: slice(22), advised: slice(12) },
  thin: { day: loaf, mistaken: slice(6), advised: slice(12) },
  wedge: { day: loaf, mistaken: slice(12, 8), advised: slice(12) },
  lopsided: { day: orange, mistaken: line(0.75, 0, 0.75, 1), advised: line(0.5, 0, 0.5, 1) },
  pressed: [
    { day: tomato, mistaken: sawn(0), advised: sawn(SAWN) },
    { day: loaf, mistaken: [cutsAt('loaf', [12]), 1], advised: slice(12) },
  ],
  hurried: { day: tomato, mistaken: sawn(1), advised: sawn(SAWN) },
});

describe('once it is cooked', () => {
  const day = {
    ...choppingDay('potato', {}, 'fry'),
    weights: { 'chop.even': 0, 'chop.size': 0, 'inside.core': 0, 'sear.colour': 0 },
  };
  testAdvice(FOR_PIECES, {
    ragged: { day, mistaken: [raggedDice, friedFor(22)], advised: [evenDice, friedFor(22)] },
  });
});
