import { ADVICE, FILM_ADVICE } from '../../../src/stations/hob/advice.ts';
import { carry } from '../../support/cooking.ts';
import {
  aside,
  baste,
  butter,
  dial,
  flip,
  glass,
  hobDay,
  lift,
  putIn,
  salt,
  sides,
  swap,
  takeOut,
  turnPan,
  wipe,
} from '../../support/hob.ts';
import { morningWith, orderOf } from '../../support/mornings.ts';
import { testAdvice } from '../support/advice.ts';

/** A lightly browned steak is a short cook, and over induction its fat cannot catch. */
const steak = (step) => hobDay(16, { gear: 'induction', basted: false, browning: 0.4, ...step });
const fried = (level, ...cooking) => [dial(level), 4, ...putIn, ...cooking.flat(), ...takeOut];
const LIGHTLY = sides(4, 2.1);
const FULLY = sides(4, 2.9);
const FINISHED_LOW = fried(8, sides(4, 1.85), dial(3), sides(4, 2.5));

const BASTED = steak({ basted: true, browning: 0.6 });
const [TO_FOAM, TO_FRECKLES] = [9, 5.3];
const inButter = (...cooking) => [
  dial(8),
  butter,
  TO_FOAM,
  ...putIn,
  ...cooking.flat(),
  ...takeOut,
];
const BASTED_WELL = inButter(TO_FRECKLES, baste, 0.7, flip, 2.6);

const boiled = (before, seconds, level = 5) => [
  dial(10),
  before,
  dial(level),
  ...putIn,
  glass,
  seconds,
  ...takeOut,
];
const BOILED_WELL = boiled(7, 9.8);
const TWO_EGGS = { ...hobDay(21, {}), items: { egg: { food: 'egg', count: 2 } } };

const chips = (count, before, level = 9) => [
  { type: 'hob.helpings', count },
  dial(level),
  before,
  ...putIn,
];
const CHIPS = hobDay(22, { browning: 0.3 });
const CHIPS_WELL = [...chips(2, 10), 12, ...takeOut];

const shoo = { type: 'outdoors.shoo' };
/** Four sides on the beach, each with something done halfway through it, and at its end. */
const onTheSlope = (halfway, atFlip = []) => [
  { type: 'outdoors.windbreak', up: true },
  ...fried(
    7,
    Array(4)
      .fill([shoo, 1.6, ...halfway, shoo, 1.6, flip, ...atFlip])
      .flat(),
  ),
];
const FISH = hobDay(26, { browning: 0.35 });

const onTheCoil = (stopping) => [
  dial(8),
  9,
  ...putIn,
  ...sides(4, 2),
  ...stopping,
  ...sides(4),
  ...takeOut,
];
const inTheWok = (level, ...cooking) => [dial(level), 3, ...putIn, ...cooking.flat(), ...takeOut];

// That one is said of an order that no cook could meet, so there is no following it.
const { shell: _shell, ...FOLLOWED } = ADVICE;
// What is said of a liquid is in film.test.ts.
const FOR_THE_COOK = Object.fromEntries(
  Object.entries(FOLLOWED).filter(([key]) => !(key in FILM_ADVICE)),
);

testAdvice(FOR_THE_COOK, {
  unheated: [
    { day: steak(), mistaken: [], advised: fried(8, LIGHTLY) },
    // The first egg is right, and it is the second that the mark goes by.
    {
      day: TWO_EGGS,
      mistaken: [dial(10), 7, dial(5), ...carry('egg.1', 'hob.pan'), 8.7, ...takeOut],
      advised: BOILED_WELL,
    },
  ],
  wrongPan: {
    day: hobDay(18, { basted: false, browning: 0.4 }),
    mistaken: fried(8, 2),
    advised: [swap('cast_iron'), ...fried(8, sides(4, 2.5))],
  },
  lifted: { day: steak(), mistaken: [lift(true), ...fried(8, 2)], advised: fried(8, LIGHTLY) },
  coolPan: { day: steak(), mistaken: fried(4, LIGHTLY), advised: fried(8, LIGHTLY) },
  easedEarly: {
    day: steak({ browning: 0.6 }),
    mistaken: fried(8, sides(4, 1.8), dial(2), 4),
    advised: fried(8, sides(4, 2.7), dial(2), 4),
  },
  pale: { day: steak(), mistaken: fried(8, sides(2, 2.5)), advised: fried(8, LIGHTLY) },
  slowSear: {
    day: steak({ core: 43 }),
    mistaken: fried(6, sides(6, 2.4)),
    advised: fried(8, LIGHTLY),
  },

  coasted: {
    day: steak({ gear: 'electric' }),
    mistaken: onTheCoil([dial(0)]),
    advised: onTheCoil([dial(0), lift(true)]),
  },
  flared: {
    day: steak({ gear: 'gas', browning: 0.66 }),
    mistaken: fried(7, sides(4, 3), 2.5, flip, 2.5),
    advised: fried(7, sides(4, 3), aside, 2.5, flip, 2.5),
  },
  scorched: { day: steak(), mistaken: fried(10, LIGHTLY), advised: fried(8, LIGHTLY) },
  keptSearing: {
    day: steak({ core: 57 }),
    mistaken: fried(8, FULLY),
    advised: FINISHED_LOW,
  },
  dark: { day: steak(), mistaken: fried(8, FULLY), advised: fried(8, LIGHTLY) },
  oneSided: { day: steak(), mistaken: fried(8, 9.2), advised: fried(8, LIGHTLY) },
  unturned: { day: FISH, mistaken: onTheSlope([]), advised: onTheSlope([turnPan]) },
  misturned: { day: FISH, mistaken: onTheSlope([], [turnPan]), advised: onTheSlope([turnPan]) },

  underdone: {
    day: steak({ core: 57 }),
    mistaken: fried(8, LIGHTLY),
    advised: FINISHED_LOW,
  },
  overdone: {
    day: steak({ core: 57 }),
    mistaken: fried(8, sides(4, 1.85), dial(3), sides(10, 2.5)),
    advised: FINISHED_LOW,
  },
  offTheBoil: { day: 21, mistaken: boiled(0.1, 9.8), advised: BOILED_WELL },
  glass: [5, 15].map((seconds) => ({
    day: 21,
    mistaken: boiled(7, seconds),
    advised: BOILED_WELL,
  })),
  // One whole glass is what each of these had.
  needsLonger: { day: hobDay(21, { core: 76 }), mistaken: BOILED_WELL, advised: boiled(7, 14) },
  needsLess: { day: hobDay(21, { core: 58 }), mistaken: BOILED_WELL, advised: boiled(7, 6.5) },
  spilt: { day: 21, mistaken: boiled(7, 9.8, 10), advised: BOILED_WELL },

  noButter: { day: BASTED, mistaken: fried(8, FULLY), advised: BASTED_WELL },
  paleButter: {
    day: BASTED,
    mistaken: [dial(8), 4, butter, ...putIn, ...FULLY, ...takeOut],
    advised: BASTED_WELL,
  },
  unbasted: { day: BASTED, mistaken: inButter(5.5, flip, 5.5), advised: BASTED_WELL },
  bastedEarly: { day: BASTED, mistaken: inButter(baste, 5.5, flip, 5.5), advised: BASTED_WELL },
  bastedLate: { day: BASTED, mistaken: inButter(5.7, flip, 5.7, baste), advised: BASTED_WELL },
  oldButter: {
    day: morningWith([orderOf('fry', 'sirloin', { browning: 0.4 })], {
      gear: { hob: 'induction' },
    }),
    mistaken: [dial(8), butter, 17, ...putIn, ...sides(4, 1.8), ...takeOut],
    advised: [dial(8), butter, 17, wipe, ...putIn, ...sides(4, 1.8), ...takeOut],
  },

  unrested: {
    day: steak({ rested: true, browning: 0.6 }),
    mistaken: fried(8, FULLY),
    advised: [...fried(8, FULLY), 7],
  },
  unsalted: {
    day: steak({ salted: true }),
    mistaken: fried(8, LIGHTLY),
    advised: [...fried(8, LIGHTLY), salt],
  },
  undersalted: [
    {
      day: hobDay(21, { salted: true }),
      mistaken: [salt, ...BOILED_WELL],
      advised: [salt, ...BOILED_WELL, salt],
    },
    {
      day: hobDay(22, { browning: 0.3, salted: true }),
      mistaken: [salt, ...CHIPS_WELL],
      advised: [salt, ...CHIPS_WELL, salt],
    },
  ],
  breathless: {
    day: hobDay(20, { browning: 0.3 }),
    mistaken: inTheWok(7, sides(6, 3.4)),
    advised: inTheWok(10, sides(8, 1.5)),
  },
  mean: { day: CHIPS, mistaken: [...chips(1, 10), 9, ...takeOut], advised: CHIPS_WELL },
  crowded: {
    day: CHIPS,
    mistaken: [...chips(4, 8.5), dial(7), 18, ...takeOut],
    advised: [...chips(2, 8.5), dial(7), 15, ...takeOut],
  },
  coolOil: { day: CHIPS, mistaken: [...chips(2, 1), 17, ...takeOut], advised: CHIPS_WELL },
});
