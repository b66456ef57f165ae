import { describe } from 'vitest';

import { ADVICE } from '../../../src/scoring/advice.ts';
import { ADVICE as PLATE_ADVICE } from '../../../src/stations/plate/advice.ts';
import { carry, load, toastFor } from '../../support/cooking.ts';
import { recipeDay } from '../../support/recipes.ts';
import { testAdvice } from '../support/advice.ts';

const golden = [...load('white'), ...toastFor(13.3)];
const heat = (level) => ({ type: 'hob.dial', level });
const toast = { do: 'toast', item: 'toast' };
const fry = (item, seconds) => [
  heat(7),
  6,
  ...carry(item, 'hob.pan'),
  seconds / 2,
  { type: 'flip', item },
  seconds / 2,
  ...carry(item, 'plate'),
  heat(0),
];
const withBacon = (more, steps = []) =>
  recipeDay(
    { rasher: 'bacon', toast: 'white' },
    [{ do: 'fry', item: 'rasher' }, toast, ...steps],
    more,
  );

describe('of any plate', () => {
  const ofToast = (count, steps) => recipeDay({ toast: { food: 'white', count } }, steps);
  const toastedThenFried = (seconds, frying) => [
    ...load('white'),
    ...toastFor(seconds),
    ...fry('toast', frying),
  ];
  testAdvice(ADVICE, {
    wrongFood: { day: 1, mistaken: [load('wholemeal'), toastFor(14.8)], advised: golden },
    absent: {
      day: ofToast(2, [toast]),
      mistaken: golden,
      advised: [...golden, ...load('white'), ...toastFor(12)],
    },
    wrongMethod: {
      day: withBacon(),
      mistaken: [
        ...fry('rasher', 15),
        { type: 'take', food: 'white', to: 'plate' },
        1,
        ...fry('toast', 9),
      ],
      advised: [...fry('rasher', 15), ...golden],
    },
    skimped: {
      day: ofToast(1, [toast, { do: 'fry', item: 'toast' }]),
      mistaken: toastedThenFried(2, 9),
      advised: toastedThenFried(10, 4),
    },
    waited: {
      day: withBacon({ servedHot: true }),
      mistaken: [...golden, 40, ...fry('rasher', 15)],
      advised: [...fry('rasher', 15), ...golden],
    },
  });
});

describe('of a stack', () => {
  testAdvice(PLATE_ADVICE, {
    apart: {
      day: withBacon({}, [{ do: 'place', item: 'rasher', on: 'toast' }]),
      mistaken: [...fry('rasher', 15), ...golden],
      advised: [...fry('rasher', 15), ...golden, ...carry('rasher', 'on:toast')],
    },
  });
});
