import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { readDay } from '../../src/game/days.ts';
import { morningOf } from '../../src/game/service/composing.ts';
import { load, toastFor } from './cooking.ts';

export const DRY_TOAST = {
  title: 'Toast',
  items: { toast: 'white' },
  steps: [{ do: 'toast', item: 'toast' }],
};
export const RASHER = {
  title: 'Bacon',
  items: { rasher: 'bacon' },
  steps: [{ do: 'fry', item: 'rasher' }],
};

export const morningFile = (tickets, more = {}) => ({
  format: 'toastsim-day',
  version: 2,
  title: 'A morning',
  variation: 0,
  tickets,
  ...more,
});

/** With the reference ingredients, for a cook that goes by the clock. */
export const morningDay = (tickets, more) => readDay(morningFile(tickets, more));

export const shiftPlan = (seed, morning = 0, choices = []) => ({
  ...morningOf({ seed, morning, choices }),
  tuning: DEFAULT_TUNING,
});

export const takeUp = (number) => ({ type: 'ticket', number });

/** The first slice of a morning, golden. */
export const goldenToast = [0.1, ...load('white'), ...toastFor(13.3)];
