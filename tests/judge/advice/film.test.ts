import { FILM_ADVICE } from '../../../src/stations/hob/advice.ts';
import { flip, takeOut } from '../../support/hob.ts';
import {
  add,
  circled,
  cracked,
  doneTo,
  dribbled,
  intoPan,
  ladled,
  stirred,
  whisked,
} from '../../support/pouring.ts';
import { recipeDay } from '../../support/recipes.ts';
import { testAdvice } from '../support/advice.ts';

const fried = (level, seconds) => [cracked, intoPan(level), seconds, takeOut];
const egg = { day: 36, advised: fried(6, 15) };
const scrambled = (level, ...stirring) => [
  add,
  whisked(4),
  intoPan(level, 0.1),
  ...stirring,
  takeOut,
];
const curds = { day: doneTo('egg', 'whisk', 'fry'), advised: scrambled(4, stirred(4)) };
const griddled = (pour, seconds) => [intoPan(6), ...pour, seconds, flip, 9, takeOut];
const pancake = { day: doneTo('batter', 'pour', 'fry'), advised: griddled([ladled()], 11) };
const poured = (...pour) => [intoPan(6), ...pour, 22, takeOut];
const pouredOnly = { day: doneTo('batter', 'pour'), advised: poured(ladled()) };

testAdvice(FILM_ADVICE, {
  unset: { ...egg, mistaken: fried(6, 7) },
  hardYolk: { ...egg, mistaken: fried(5, 40) },
  fierceForEgg: { ...egg, mistaken: fried(10, 10) },
  dryCurds: { ...curds, mistaken: scrambled(4, stirred(8)) },
  unstirred: { ...curds, mistaken: scrambled(4, 10) },
  tanned: { ...curds, mistaken: [add, whisked(4), intoPan(10, 5), 3, stirred(1), takeOut] },
  flippedSoon: [
    { ...pancake, mistaken: [intoPan(6), ladled(), 2, flip, 9, flip, 6, takeOut] },
    { ...egg, mistaken: [cracked, intoPan(6), 5, flip, 6, takeOut] },
  ],
  unladled: { ...pouredOnly, mistaken: poured(ladled(0.7)) },
  leftOver: {
    day: recipeDay({ a: { food: 'batter', count: 2 } }, [{ do: 'pour', item: 'a' }]),
    mistaken: poured(ladled()),
    advised: [...poured(ladled()), ...poured(ladled())],
  },
  wandered: { ...pouredOnly, mistaken: poured(dribbled) },
  untilted: {
    day: doneTo('thin_batter', 'pour'),
    mistaken: poured(ladled()),
    advised: [intoPan(6), ladled(), circled(3), 6, takeOut],
  },
});
