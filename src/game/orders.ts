// Orders that nobody wrote: a dish, with its place, food, gear and shade each taken by chance.
import { VERBS } from '../content/catalogue.ts';
import { BREADS, type Dish, DISHES } from '../content/dishes.ts';
import { CUSTOMERS, WARNINGS } from '../content/order-words.ts';
import { type Random, randomStream, shuffled } from '../engine/math/random.ts';
import { dayCount } from '../formats/text/dates.ts';
import type { Day } from '../recipe/day.ts';
import { dayOfDish, FOOD_AND_GEAR, movedTo, PLACE, titleOf } from './choices.ts';
import type { Plan } from './plan.ts';

export type ComposedOrder = Pick<Plan, 'day' | 'seed'>;

const BREADS_ON_BOARD = 3;

/** Dealt like cards, so that every dish comes up before any comes again. */
function dishAt(place: number, run: string): Dish {
  const deck = randomStream(Math.floor(place / DISHES.length), `${run} dishes`);
  return shuffled(DISHES, deck)[place % DISHES.length]!;
}

function varied(dish: Dish, random: Random): Day {
  const plain = dayOfDish(dish);
  const moved = movedTo(random.pick([plain.place, ...(dish.places ?? [])]), plain);
  return FOOD_AND_GEAR.reduce((day, choice) => {
    const options = choice.options(day).filter(({ id }) => !dish.never?.includes(id));
    return options.length > 0 ? random.pick(options).day : day;
  }, moved);
}

function inShade(day: Day, browning: number): Day {
  const steps = day.steps.map((step) => ('browning' in step ? { ...step, browning } : step));
  return { ...day, steps };
}

/** Other breads lie beside the one that is ordered, so that the ticket has to be read. */
function withBoardLaid(day: Day, random: Random): Day {
  const { bread } = day.items;
  // A slice that is cut from a loaf has no others beside it.
  if (bread === undefined) return day;
  const others = shuffled(BREADS, random).filter((each) => each !== bread);
  const board = shuffled([bread, ...others.slice(0, BREADS_ON_BOARD - 1)], random);
  const steps = day.steps.map((step) => (VERBS[step.do]!.keys.board ? { ...step, board } : step));
  return { ...day, steps };
}

function noteFor(dish: Dish, day: Day, random: Random): string {
  const offered = FOOD_AND_GEAR.filter((choice) => choice.options(day).length > 0);
  const parts = [PLACE, ...offered].map((choice) => choice.taken(day));
  const warned = Object.keys(WARNINGS).find((id) => parts.includes(id));
  return [`For ${random.pick(CUSTOMERS)}.`, dish.hint, ...(warned ? [WARNINGS[warned]] : [])].join(
    ' ',
  );
}

function compose(place: number, run: string): ComposedOrder {
  const dish = dishAt(place, run);
  const random = randomStream(place, run);
  const chosen = withBoardLaid(varied(dish, random), random);
  const day = dish.brownings ? inShade(chosen, random.pick(dish.brownings)) : chosen;
  return {
    day: { ...day, title: titleOf(dish, day), note: noteFor(dish, day, random) },
    seed: random.word(),
  };
}

/** For a date such as 2030-01-31. It is the same on every machine. */
export function dailyOrder(isoDate: string): ComposedOrder {
  return compose(dayCount(isoDate), 'daily');
}

export function endlessOrder(index: number): ComposedOrder {
  return compose(index, 'endless');
}
