// Mornings that nobody composed, with every ticket on the rail from the start.
import { controlsFor } from '../../src/game/controls.ts';
import { promptFor } from '../../src/prompts/prompts.ts';
import { readDay } from '../../src/game/days.ts';
import { cookBy, usualPlan } from './cooking.ts';
import { loadWords } from './words.ts';

const PATIENCE_SECONDS = 200;
/** Tickets come in one to a tick. */
const ADMITTING_SECONDS = 0.1;

/** One food, and one thing done to it. Its item is `1/a` on the first ticket. */
export function orderOf(verb, food, wanted = {}) {
  return { title: food, items: { a: food }, steps: [{ do: verb, item: 'a', ...wanted }] };
}

export function morningOf(orders, more = {}) {
  const tickets = orders.map((order, index) => ({
    for: `Guest ${index + 1}`,
    at: 0,
    patience: PATIENCE_SECONDS,
    ...order,
  }));
  return readDay({ format: 'toastsim-day', version: 2, title: 'A test', tickets, ...more });
}

export const ticket = (number) => ({ type: 'ticket', number });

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
