// Fairness: the careful cook always gets an S, the novice always passes, and the careless one never beats a C.
import { DAYS } from '../../src/content/days.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { play } from '../../src/bots/bots.ts';
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { hashText } from '../../src/engine/math/hash.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';
import { gearAllowed, withGear } from '../../src/game/gear.ts';
import { dailyOrder } from '../../src/game/orders.ts';
import { MAX_SEED } from '../../src/game/plan.ts';
import { TICKS_PER_SECOND } from '../../src/sim/clock.ts';
import { pairDay, PAIRS, randomDay, twoStepDays } from '../support/recipes.ts';
import { overreachIn } from './limits.ts';

const SEEDS = [0, 1, 2, 3, 4, 5, 6, 7, 8, MAX_SEED];
const DAILY_ORDERS = 60;
const RANDOM_RECIPES = 100;
const LONGEST_CAREFUL_SECONDS = 180;
const FAIR_GRADES = { careful: ['S'], novice: ['S', 'A', 'B', 'C'], careless: ['C', 'D', 'F'] };

export const DAY_TRIALS = DAYS.flatMap((day) =>
  SEEDS.map((seed) => ({ name: `day ${day.number}, seed ${seed}`, day, seed })),
);

/** A day's own gear is left out, as it has been tried on every seed. */
export const GEAR_TRIALS = DAYS.flatMap((written) =>
  gearAllowed(written)
    .map((gear, index) => {
      const seed = written.number + index;
      const name = `day ${written.number}, seed ${seed}, gear ${gear}`;
      return { name, day: withGear(written, gear), seed };
    })
    .filter(({ day }) => JSON.stringify(day) !== JSON.stringify(written)),
);

export const DAILY_TRIALS = Array.from({ length: DAILY_ORDERS }, (_, index) => {
  const date = new Date(Date.UTC(2027, 0, 1 + index)).toISOString().split('T')[0];
  const order = dailyOrder(date);
  return { name: `daily ${date}, ${order.day.title}`, ...order };
});

/** A recipe has no lesson to fail, so only the careful cook tries it, and need only get an A. A new food changes no other's seed. */
const asRecipe = (name, day, seed = hashText(name) % 1000) => ({
  name: `${name}, seed ${seed}`,
  day,
  seed,
  grades: { careful: ['S', 'A'] },
  longestSeconds: LONGEST_CAREFUL_SECONDS * day.steps.length,
});

export const PAIR_TRIALS = PAIRS.map(([food, verb]) =>
  asRecipe(`pair ${verb} ${food}`, pairDay(food, verb)),
);

export const TWO_STEP_TRIALS = twoStepDays().map((day) => asRecipe(day.title, day));

export const RECIPE_TRIALS = Array.from({ length: RANDOM_RECIPES }, (_, seed) => {
  const day = randomDay(seed);
  return asRecipe(`recipe ${day.title}`, day, seed);
});

function faultsIn(style, { grade, score, ticks, criteria, lines }, grades, longestSeconds) {
  const seconds = Math.round(ticks / TICKS_PER_SECOND);
  const advised = criteria.filter(({ advice }) => advice);
  const worst = advised.map(({ key, measured }) => `; worst is ${key}, ${measured}`).join('');
  return [
    !grades[style].includes(grade) && `gets ${score}, grade ${grade}${worst}`,
    style === 'careful' && seconds > longestSeconds && `takes ${seconds} s`,
    style === 'careless' && advised.length !== 1 && `gets ${advised.length} pieces of advice`,
    /[{}]|undefined|NaN/.test(lines.join()) && `hears "${lines.join(' ')}"`,
  ].flatMap((fault) => (fault ? `the ${style} cook ${fault}` : []));
}

/** Has each cook try it, and says what was unfair. */
export async function unfairness({
  day,
  seed,
  grades = FAIR_GRADES,
  longestSeconds = LONGEST_CAREFUL_SECONDS,
}) {
  const faults = [];
  for (const style of Object.keys(grades)) {
    const plan = { day, seed, tuning: DEFAULT_TUNING };
    const { result, replay } = await play(plan, style, new CpuBackend(KITCHEN_SURFACES));
    faults.push(...faultsIn(style, result, grades, longestSeconds));
    faults.push(...overreachIn(replay.commands).map((fault) => `for the ${style} cook, ${fault}`));
  }
  return faults;
}
