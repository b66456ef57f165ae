// Whole weeks of breakfast service, by the scripted cooks and the real rules.
import { play } from '../../src/bots/bots.ts';
import { choicesIn, entriesOf, stageOf } from '../../src/career/week/log.ts';
import { orderFor } from '../../src/career/week/orders.ts';
import { canAfford, purseOf, withChoice, withMorning } from '../../src/career/week/week.ts';
import { MORNINGS } from '../../src/content/service/week.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { randomStream } from '../../src/engine/math/random.ts';
import { offersAfter } from '../../src/game/service/offers.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';

/** No choice has this id, so it changes nothing. */
const NOTHING = { id: 'nothing' };

let backend;

/** The week once its next morning has been cooked. */
export async function afterMorning(week, style) {
  const { day, seed } = orderFor(week, [week]);
  backend ??= new CpuBackend(KITCHEN_SURFACES);
  const { result } = await play({ day, seed, tuning: DEFAULT_TUNING }, style, backend);
  return withMorning(week, day, result);
}

const lastTakings = (week) => entriesOf('morning', week).at(-1).takings;

/**
 * The cook chooses by chance. With `weighs`, the next morning is also cooked with each of the other
 * offers and with none. An offer's `gain` is what it adds to that morning's takings, and its `worth`
 * is that for every morning that is left, less its price.
 */
export async function cookWeek(seed, style, weighs = false) {
  const random = randomStream(seed, 'choices');
  const forks = [];
  let week = await afterMorning({ seed, begun: 0, log: [] }, style);
  while (stageOf(week) === 'choice') {
    const made = choicesIn(week);
    const offers = offersAfter(made, seed).filter((offer) => canAfford(offer, week));
    const taken = random.pick(offers);
    const after = new Map();
    for (const choice of weighs ? [NOTHING, ...offers] : [taken])
      after.set(choice, await afterMorning(withChoice(week, choice), style));
    if (weighs) {
      const left = MORNINGS.length - 1 - made.length;
      forks.push(
        offers.map((offer) => {
          const gain = lastTakings(after.get(offer)) - lastTakings(after.get(NOTHING));
          return { id: offer.id, left, gain, worth: gain * left - (offer.price ?? 0) };
        }),
      );
    }
    week = after.get(taken);
  }
  const scores = entriesOf('morning', week).map(({ score }) => score);
  return { seed, style, stage: stageOf(week), purse: purseOf(week), scores, forks };
}
