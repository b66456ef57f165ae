import { describe } from 'vitest';

import { ADVICE } from '../../../src/scoring/advice.ts';
import { ADVICE as PLATE_ADVICE } from '../../../src/stations/plate/advice.ts';
import { carry, load, serve, toastFor } from '../../support/cooking.ts';
import { DRY_TOAST, morningDay, RASHER, takeUp } from '../../support/mornings.ts';
import { recipeDay } from '../../support/recipes.ts';
import { testAdvice } from '../support/advice.ts';

const golden = [...load('white'), ...toastFor(13.3)];
const heat = (level) => ({ type: 'hob.dial', level });
const lever = (down) => ({ type: 'toaster.lever', down });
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
    stood: {
      day: recipeDay({ toast: 'white' }, [{ ...toast, warm: false }], { servedHot: true }),
      mistaken: [...golden, 40],
      advised: golden,
    },
    late: {
      day: morningDay([RASHER, DRY_TOAST].map((ticket) => ({ ...ticket, patience: 27 }))),
      mistaken: [0.1, ...fry('1/rasher', 15), serve, ...golden],
      // The toast goes down while the pan is heating.
      advised: [
        0.1,
        takeUp(2),
        heat(7),
        ...load('white'),
        lever(true),
        5.3,
        ...carry('1/rasher', 'hob.pan'),
        6.9,
        lever(false),
        0.6,
        { type: 'flip', item: '1/rasher' },
        0.5,
        serve,
        7,
        ...carry('1/rasher', 'plate'),
      ],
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
