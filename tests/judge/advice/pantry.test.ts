import { OPEN_DAY } from '../../../src/content/days.ts';
import { ADVICE } from '../../../src/stations/pantry/advice.ts';
import { cutsAt, SAWN } from '../../support/chopping.ts';
import { carry, toastFor } from '../../support/cooking.ts';
import { take } from '../../support/pantry.ts';
import { testAdvice } from '../support/advice.ts';

const fried = (food, seconds) => [
  { type: 'hob.dial', level: 7 },
  6,
  ...take(food, 'hob.pan'),
  seconds / 2,
  { type: 'flip', item: food },
  seconds / 2,
  ...carry(food, 'plate'),
];
const boiledEgg = [
  { type: 'hob.swap', vessel: 'saucepan' },
  { type: 'hob.dial', level: 10 },
  14,
  { type: 'hob.dial', level: 5 },
  ...take('egg', 'hob.pan'),
  9,
  ...carry('egg', 'plate'),
];
const sliced = [...take('loaf', 'board.block'), cutsAt('loaf', [14], SAWN), 1];

testAdvice(ADVICE, {
  raw: { day: OPEN_DAY, mistaken: take('bacon', 'plate'), advised: fried('bacon', 15) },
  misused: { day: OPEN_DAY, mistaken: fried('egg', 20), advised: boiledEgg },
  begun: {
    day: OPEN_DAY,
    mistaken: [...sliced, ...carry('loaf', 'plate')],
    advised: [...sliced, ...carry('loaf', 'toaster.slot'), ...toastFor(17.5)],
  },
  untouched: {
    day: OPEN_DAY,
    mistaken: take('white', 'plate'),
    advised: [...take('white', 'toaster.slot'), ...toastFor(13.3)],
  },
});
