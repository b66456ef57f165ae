import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { controlsFor } from '../../src/game/controls.ts';
import { readDay } from '../../src/game/days.ts';
import { morningOf } from '../../src/game/service/composing.ts';
import { promptFor } from '../../src/prompts/prompts.ts';
import { cookBy, load, toastFor, usualPlan } from './cooking.ts';
import { loadWords } from './words.ts';

const PATIENCE_SECONDS = 200;
/** Tickets come in one to a tick. */
const ADMITTING_SECONDS = 0.1;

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

/** One food, and one thing done to it. Its item is `1/a` on the first ticket. */
export function orderOf(verb, food, wanted = {}) {
  return { title: food, items: { a: food }, steps: [{ do: verb, item: 'a', ...wanted }] };
}

/** Every ticket is on the rail from the start, and in no hurry. */
export function morningWith(orders, more = {}) {
  const tickets = orders.map((order, index) => ({
    for: `Guest ${index + 1}`,
    at: 0,
    patience: PATIENCE_SECONDS,
    ...order,
  }));
  return morningDay(tickets, { variation: 1, ...more });
}

/** As `cookBy`, with what a player has before them. */
export async function workAt(day, steps) {
  const work = await cookBy(usualPlan(day), [ADMITTING_SECONDS, ...steps]);
  const scene = { kitchen: work.kitchen, setup: work.cook.setup };
  await loadWords(scene.setup);
  return {
    ...work,
    scene,
    item: (id) => work.kitchen.items.find((each) => each.id === id),
    slots: () => Object.fromEntries(work.kitchen.items.map(({ id, slot }) => [id, slot])),
    button: (id) => controlsFor(scene).buttons.own.find((each) => each.id === id),
    clickOn: (hotspot) =>
      controlsFor(scene).actions.find(({ hotspots }) => hotspots.includes(hotspot))?.command,
    prompt: () => promptFor(scene),
  };
}
