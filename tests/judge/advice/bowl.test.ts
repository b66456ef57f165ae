import { ADVICE } from '../../../src/stations/bowl/advice.ts';
import {
  add,
  BATTER_DAY,
  cracked,
  doneTo,
  open,
  pick,
  taps,
  whisked,
} from '../../support/pouring.ts';
import { testAdvice } from '../support/advice.ts';

const egg = { day: doneTo('egg', 'crack'), advised: cracked };
const batter = (laps) => [add, add, add, whisked(laps)];

testAdvice(ADVICE, {
  uncracked: { ...egg, mistaken: taps(1) },
  crushed: { ...egg, mistaken: [taps(5), pick, pick, pick, pick] },
  forced: { ...egg, mistaken: [taps(2), open] },
  flakes: { ...egg, mistaken: [taps(4), open], advised: [taps(4), open, pick, pick] },
  streaky: [
    { day: doneTo('egg', 'whisk'), mistaken: [add, whisked(1)], advised: [add, whisked(4)] },
    { day: BATTER_DAY, mistaken: [add, add, add, whisked(2, 0.3)], advised: batter(4) },
  ],
  tough: { day: BATTER_DAY, mistaken: batter(12), advised: batter(4) },
});
