// Whole weeks of breakfast service, by the scripted cooks and the real rules.
import { play } from '../../src/bots/bots.ts';
import { choicesIn, entriesOf, purseOf, stageOf } from '../../src/career/week/log.ts';
import { orderFor } from '../../src/career/week/orders.ts';
import { canAfford, takingsOf, withChoice, withMorning } from '../../src/career/week/week.ts';
import { MORNINGS } from '../../src/content/service/week.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { randomStream } from '../../src/engine/math/random.ts';
import { morningOf } from '../../src/game/service/composing.ts';
import { offersAfter, whyNotChosen } from '../../src/game/service/offers.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';

let backend;

async function cooked({ day, seed }, style) {
  backend ??= new CpuBackend(KITCHEN_SURFACES);
  return (await play({ day, seed, tuning: DEFAULT_TUNING }, style, backend)).result;
}

/** The week once its next morning has been cooked. */
export async function afterMorning(week, style) {
  const order = orderFor(week, [week]);
  return withMorning(week, order.day, await cooked(order, style));
}

/** The cook chooses by chance. */
export async function cookWeek(seed, style) {
  const random = randomStream(seed, 'choices');
  let week = await afterMorning({ seed, begun: 0, log: [] }, style);
  while (stageOf(week) === 'choice') {
    const offers = offersAfter(choicesIn(week), seed).filter((offer) => canAfford(offer, week));
    week = await afterMorning(withChoice(week, random.pick(offers)), style);
  }
  const scores = entriesOf('morning', week).map(({ score }) => score);
  const choices = choicesIn(week);
  return { seed, style, stage: stageOf(week), purse: purseOf(week), scores, choices };
}

/**
 * What each offer after one morning would have brought. The morning halfway through the rest of the
 * week is cooked with each offer and with none, and with the week's other choices as they were made.
 * `gain` is what it adds to the takings, and `worth` is that for every morning left, less its price.
 */
export async function weighOffers({ seed, style, choices }, after) {
  const before = choices.slice(0, after);
  const offers = offersAfter(before, seed);
  const left = MORNINGS.length - 1 - after;
  const morning = after + Math.ceil((left + 1) / 2);
  const later = choices
    .slice(after + 1, morning)
    .filter((id) => offers.every((offer) => !whyNotChosen([...before, offer.id, id])));
  const takingsWith = async (...ids) => {
    const plan = morningOf({ seed, morning, choices: [...before, ...ids, ...later] });
    return takingsOf(plan.day, await cooked(plan, style));
  };
  const usual = await takingsWith();
  const weighed = [];
  for (const { id, price = 0 } of offers) {
    const gain = (await takingsWith(id)) - usual;
    weighed.push({ id, left, gain, worth: gain * left - price });
  }
  return weighed;
}
