import { ADVICE } from '../../../src/stations/toaster/advice.ts';
import { load, putBack, toastFor, turn } from '../../support/cooking.ts';
import { recipeDay } from '../../support/recipes.ts';
import { testAdvice } from '../support/advice.ts';

const white = (seconds) => [load('white'), toastFor(seconds)];
const golden = white(13.3);
const dial = (level) => ({ type: 'toaster.dial', level });
const turned = (first, second) => [...white(first), turn, putBack, toastFor(second)];
const turnedWell = turned(9.5, 4.3);
const top = { type: 'carry', item: 'top', to: 'on:toast' };
const topped = recipeDay({ toast: 'white', top: 'tomatoes' }, [
  { do: 'toast', item: 'toast', warm: true },
  { do: 'place', item: 'top', on: 'toast' },
]);
const paleSourdough = recipeDay(
  { toast: 'sourdough' },
  [{ do: 'toast', item: 'toast', browning: 0.3 }],
  { gear: { toaster: 'cheap_toaster' } },
);
const sourdoughAt = (level, first, second) => [
  dial(level),
  load('sourdough'),
  toastFor(first),
  turn,
  putBack,
  toastFor(second),
];

testAdvice(ADVICE, {
  untoasted: {
    day: 1,
    mistaken: [load('white'), { type: 'carry', item: 'toast', to: 'plate' }, 1.1],
    advised: golden,
  },
  wet: {
    day: 2,
    mistaken: [load('sourdough'), toastFor(8)],
    advised: [load('sourdough'), toastFor(17)],
  },
  pale: { day: 1, mistaken: white(10), advised: [...white(10), putBack, toastFor(3.5)] },
  dark: { day: 1, mistaken: white(17), advised: golden },
  rushed: {
    day: 3,
    mistaken: [load('brioche'), toastFor(11)],
    advised: [dial(4), load('brioche'), toastFor(10.5)],
  },
  unseen: { day: 11, mistaken: turned(9.5, 7), advised: turnedWell },
  secondGo: { day: 1, mistaken: [...golden, putBack, toastFor(3)], advised: golden },
  unturned: { day: 11, mistaken: white(13.5), advised: turnedWell },
  turnedEarly: { day: 11, mistaken: turned(5, 8.7), advised: turnedWell },
  turnedLate: { day: 11, mistaken: turned(12.3, 1), advised: turnedWell },
  patchy: {
    day: paleSourdough,
    mistaken: sourdoughAt(10, 7.6, 4.9),
    advised: sourdoughAt(4, 9.2, 6.75),
  },
  cool: { day: 1, mistaken: [...golden, 35], advised: golden },
  waited: { day: topped, mistaken: [...golden, 35, top, 1], advised: [...golden, top, 1] },
});
