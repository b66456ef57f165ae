import { rakingLeft } from '../../../src/stations/grill/bot/fire.ts';
import { ADVICE } from '../../../src/stations/grill/advice.ts';
import {
  grillLid,
  grillPlan,
  pouredCoals,
  rakedCoals,
  takeAll,
  toSide,
  windbreak,
} from '../../support/grilling.ts';
import { recipeDay } from '../../support/recipes.ts';
import { testAdvice } from '../support/advice.ts';

const [SAUSAGE, PAIR, CHOP] = [grillPlan(15).day, grillPlan(15, 2).day, grillPlan(27).day];
const colourOnly = (keys, day) =>
  recipeDay(
    { a: { food: 'sausages', count: 1 } },
    [{ do: 'grill', item: 'a', through: false, ...keys }],
    day,
  );
const BROWNED = colourOnly();
const ON_GAS = colourOnly({}, { gear: { grill: 'gas_grill' }, wind: 0 });

const turn = { type: 'grill.flip', piece: null };
const moveTowel = { type: 'grill.towel' };
const gas = (level) => ({ type: 'grill.dial', level });
const FIRE = [windbreak(), ...rakedCoals];
const sear = (first, second = first) => [toSide('left'), first, turn, second];
const covered = (seconds) => [grillLid(true), seconds, grillLid(false)];
const finish = (seconds) => [toSide('right'), ...covered(seconds), takeAll];
const WELL = [...sear(8.5), ...finish(20)];
const pouredAfter = (seconds) => [
  windbreak(),
  { type: 'grill.light' },
  seconds,
  { type: 'grill.pour' },
  0.1,
  ...rakingLeft(),
  1.5,
  ...sear(9),
  takeAll,
];
/** The old fat catches just before `atFire`. */
const greasy = (first, atFire) => [
  ...first,
  ...FIRE,
  ...sear(8, 4.3),
  ...atFire,
  3.7,
  ...finish(20),
];

const of = (day, mistaken, advised) => ({ day, mistaken, advised });

testAdvice(ADVICE, {
  pale: of(BROWNED, [...FIRE, ...sear(5), takeAll], [...FIRE, ...sear(9), takeAll]),
  aside: of(
    BROWNED,
    [...FIRE, toSide('right'), 9, turn, 9, takeAll],
    [...FIRE, ...sear(9), takeAll],
  ),
  weakCoals: of(BROWNED, pouredAfter(2.6), pouredAfter(6)),
  lowGas: of(ON_GAS, [gas(2), ...sear(7), takeAll], [gas(7), ...sear(7), takeAll]),
  dark: of(BROWNED, [...FIRE, ...sear(12.5), takeAll], [...FIRE, ...sear(9), takeAll]),
  unraked: [
    of(SAUSAGE, [windbreak(), ...pouredCoals, ...WELL], [...FIRE, ...WELL]),
    of(SAUSAGE, [windbreak(), ...pouredCoals, ...sear(12), takeAll], [...FIRE, ...WELL]),
  ],
  coveredOverFire: of(
    SAUSAGE,
    [...FIRE, ...sear(8.5), ...covered(10), takeAll],
    [...FIRE, ...sear(8.5), ...finish(10)],
  ),
  unturned: of(
    BROWNED,
    [...FIRE, ...sear(11, 5), takeAll],
    [...FIRE, ...sear(4), turn, 4, turn, 5, takeAll],
  ),
  unlike: of(
    PAIR,
    [...FIRE, toSide('left', 0), 3, turn, 3, toSide('left', 1), 7.5, turn, 7.5, ...finish(20)],
    [...FIRE, ...WELL],
  ),
  uncovered: of(SAUSAGE, [...FIRE, ...sear(8.5), toSide('right'), 20, takeAll], [...FIRE, ...WELL]),
  under: of(SAUSAGE, [...FIRE, ...sear(8.5), ...finish(5)], [...FIRE, ...WELL]),
  over: of(SAUSAGE, [...FIRE, ...sear(7.5), ...finish(55)], [...FIRE, ...sear(7.5), ...finish(22)]),
  flares: of(
    colourOnly({ browning: null, through: true }),
    [...FIRE, ...sear(15.5, 0), ...finish(26)],
    [...FIRE, ...sear(12.5, 0), ...finish(29)],
  ),
  ash: of(BROWNED, [...rakedCoals, ...sear(9.5), takeAll], [...FIRE, ...sear(9.5), takeAll]),
  smother: of(CHOP, greasy([moveTowel], [0.5]), greasy([moveTowel], covered(0.5))),
  water: of(
    CHOP,
    greasy([moveTowel], [{ type: 'grill.spray', at: 'fat' }, ...covered(0.5)]),
    greasy([moveTowel], covered(0.5)),
  ),
  towel: of(CHOP, greasy([], covered(0.5)), greasy([moveTowel], covered(0.5))),
});
