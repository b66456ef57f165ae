// How each food is put on show: a day, commands with waits in ticks, and the browning that is ordered.
import { FOODS as PANTRY, RAW_FOODS, stationCalled } from '../../src/content/catalogue.ts';
import { DAYS } from '../../src/content/days.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { dayNumbered } from '../../src/game/days.ts';
import { setupFor } from '../../src/game/plan.ts';
import { tasksAt } from '../../src/recipe/recipe.ts';
import { secondsToTicks } from '../../src/sim/clock.ts';
import { choppingDay, evenDice } from '../support/chopping.ts';
import { planFor } from '../support/cooking.ts';
import { cheeseOnToast, grillFor } from '../support/grating.ts';
import {
  add,
  circled,
  cracked,
  doneTo,
  intoPan,
  ladled,
  stirred,
  whisked,
} from '../support/pouring.ts';
import { pairDay, recipeDay } from '../support/recipes.ts';

function sitting(day, verb, steps = []) {
  const { portion, wanted } = setupFor(planFor(day)).recipe.tasks.find(
    (task) => task.verb === verb,
  );
  return { day, shown: portion.food.id, ordered: wanted.browning ?? 0.5, steps };
}

function toast(bread) {
  const lever = (down) => ({ type: 'toaster.lever', down });
  const steps = [{ type: 'toaster.load', bread }, 45, lever(true), 1, lever(false), 120];
  return sitting(pairDay(bread, 'toast'), 'toast', steps);
}
const fried = (day, verb = 'fry') => sitting(day, verb, [{ type: 'hob.food', inside: true }, 60]);
/** On gas, where no chimney of coals is in the way. */
function grilled(food) {
  const { gear, place } = dayNumbered(24);
  const day = recipeDay({ a: food }, [{ do: 'grill', item: 'a' }], { gear, place });
  return sitting(day, 'grill', [{ type: 'grill.move', piece: 0, x: 32, y: 32 }, 60]);
}

const BREADS = Object.values(PANTRY).filter(({ verbs, prepared }) => verbs.toast && !prepared);
/** In the pan, which is cold. */
function diced(food) {
  const steps = [...evenDice, { type: 'carry', item: 'a', to: 'hob.pan' }, 60];
  return sitting(choppingDay(food, {}, 'fry'), 'fry', steps);
}

/** From steps whose waits are in seconds. */
const inTicks = (steps) =>
  steps.map((step) => (typeof step === 'number' ? secondsToTicks(step) : step));
/** Once it has set in the pan. */
const poured = (day, steps) => sitting(day, 'fry', inTicks(steps));

export const FOODS = {
  ...Object.fromEntries(BREADS.map(({ id }) => [`${id} bread`, toast(id)])),
  tomatoes: sitting(dayNumbered(13), 'roast'),
  steak: fried(dayNumbered(16)),
  'stir-fry': fried(dayNumbered(20)),
  chips: fried(dayNumbered(22), 'deep_fry'),
  'diced potato': diced('potato'),
  fish: fried(dayNumbered(26)),
  bacon: fried(dayNumbered(28)),
  'fried sausage': fried(pairDay('sausages', 'fry')),
  sausage: grilled('sausages'),
  burger: grilled('burgers'),
  chop: grilled('chops'),
  'grilled steak': grilled('sirloin'),
  halloumi: fried(pairDay('halloumi', 'fry')),
  'fried egg': poured(doneTo('egg', 'crack', 'fry'), [...cracked, ...intoPan(6), 14]),
  'scrambled egg': poured(doneTo('egg', 'whisk', 'fry'), [
    ...add,
    ...whisked(4),
    ...intoPan(4),
    ...stirred(4),
  ]),
  pancake: poured(doneTo('batter', 'fry'), [...intoPan(6), ...ladled(), 12]),
  crêpe: poured(doneTo('thin_batter', 'fry'), [...intoPan(6), ...ladled(), ...circled(3), 3]),
  'cheese on toast': {
    ...sitting(dayNumbered(34), 'grate', inTicks([...cheeseOnToast(), ...grillFor()])),
    shown: 'grated_cheddar',
  },
  brûlée: sitting(dayNumbered(23), 'torch'),
};

/** Whatever a station draws as it sets up, on the first day that it does. */
function gearQualities() {
  const found = {};
  for (const { number } of DAYS) {
    const day = dayNumbered(number);
    const { recipe, stations } = setupFor(planFor(day));
    for (const focus of stations.map(({ rules }) => rules.id)) {
      const station = stationCalled(focus);
      const purposes = [];
      const draw = (purpose) => {
        purposes.push(purpose);
        return 0;
      };
      const own = station.setUp(tasksAt(focus, recipe), { ...recipe, draw }, DEFAULT_TUNING[focus]);
      const names = (station.varying?.(own, tasksAt(focus, recipe)) ?? []).flatMap(({ drawn }) =>
        Object.keys(drawn),
      );
      for (const purpose of purposes)
        if (names.some((name) => purpose.endsWith(` ${name}`))) found[purpose] ??= { day, focus };
    }
  }
  return found;
}

/** By the purpose of its draw: a kitchen that has each quality of a food, a jar or gear in view as it opens. */
export const QUALITIES = {
  ...Object.fromEntries(
    RAW_FOODS.flatMap(({ id, verbs, drawn }) =>
      Object.keys(drawn).map((name) => [
        `${id} ${name}`,
        { day: pairDay(id, Object.keys(verbs)[0]) },
      ]),
    ),
  ),
  ...gearQualities(),
};
