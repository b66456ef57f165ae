// What is judged of any plate: that it is what was ordered, cooked as ordered, hot, and made quietly.
import { progress, sum } from '../engine/math/scalar.ts';
import { is } from '../sim/items/food.ts';
import type { Portion } from '../sim/state.ts';
import { ADVICE } from './advice.ts';
import { middleKelvin, type Order } from './cooking.ts';
import type { Finding } from './finding.ts';
import { FULL_MARKS } from './scorecard.ts';
import { type Piece, piecesOf, type Served } from './served.ts';
import { asWarmth, nought, tally } from './tally.ts';

/** The keys of the criteria here that are listed only when something has gone wrong. */
export const SHARED_MISHAPS = ['order.food', 'order.method', 'bench.alarm'];
const ORDER = 'THE ORDER';
/** Less than this is not cooking. */
const TOKEN_SECONDS = 1;

/** Listed only if some of it is missing, or is another food. */
export function judgePresence(portion: Portion, served: Served): Finding[] {
  const pieces = piecesOf(portion, served);
  // What was left uncut or uncracked is its own step's to mark.
  const other = pieces.find(({ item }) => (item.was?.[0] ?? item).food !== portion.raw.id)?.food;
  if (!other && pieces.length >= portion.ids.length) return [];
  const ordered = portion.food.name.toLowerCase();
  const short = pieces.length === 0 ? 'none' : `${pieces.length} of ${portion.ids.length}`;
  const finding = nought(served.standards.wrongFoodWeight, {
    key: 'order.food',
    role: 'presence',
    label: 'The food',
    group: ORDER,
    measured: other?.name.toLowerCase() ?? short,
    target: ordered,
    advice: other ? ADVICE.wrongFood : ADVICE.absent,
    fault: other ? 'order.wrongFood' : 'order.absent',
  });
  return [finding];
}

/** How far a first step went, where 1 is enough. It has no swatch or middle to be judged by, unless it is also the last. */
function firstStepShare(
  { verb, wanted, isLast }: Order,
  { item, food }: Piece,
  { standards }: Served,
): number {
  const { browning = 0, warming = 0 } = item.cooked[verb] ?? {};
  if (isLast) return 1;
  if (wanted.browning !== undefined)
    return progress(browning, 0, standards.firstBrowningShare * wanted.browning);
  const kelvin = middleKelvin(wanted, food);
  return progress(warming, 0, standards.firstWarmingShare * (kelvin - food.startKelvin));
}

/** Listed only if a step was skimped, or it was mostly cooked in some other way. `done` has each verb's participle. */
export function judgeMethod(
  portion: Portion,
  orders: readonly Order[],
  done: Readonly<Record<string, string>>,
  served: Served,
): Finding[] {
  const steps = piecesOf(portion, served).flatMap((piece) => {
    const { cooked } = piece.item;
    const secondsOf = (verb: string): number => cooked[verb]?.seconds ?? 0;
    const ways = Object.keys(cooked).toSorted((one, other) => secondsOf(other) - secondsOf(one));
    const unasked = ways.filter((way) => orders.every(({ verb }) => verb !== way));
    const leastSeconds = Math.max(TOKEN_SECONDS, sum(unasked.map(secondsOf)) / 2);
    // Food that has not been cooked at all is marked as raw, and not here as well.
    const uncooked = 1 - progress(sum(ways.map(secondsOf)), 0, TOKEN_SECONDS);
    return orders.map((order, index) => {
      const inTime = Math.min(1, secondsOf(order.verb) / leastSeconds);
      const share = Math.min(inTime, index === 0 ? firstStepShare(order, piece, served) : 1);
      const instead = inTime < 1 ? unasked[0] : undefined;
      return { verb: order.verb, share: Math.min(1, share + uncooked), instead };
    });
  });
  const [worst] = steps.toSorted((first, second) => first.share - second.share);
  if (!worst) return [];
  const { verb, share, instead } = worst;
  const finding = tally({
    key: 'order.method',
    role: 'presence',
    label: portion.food.name,
    group: ORDER,
    value: share,
    marking: { weight: served.standards.wrongMethodWeight, full: 1, none: 0 },
    risk: 0,
    measured: instead ? done[instead]! : `hardly ${done[verb]}`,
    target: done[verb]!,
    advice: instead ? ADVICE.wrongMethod : ADVICE.skimped,
    fault: instead ? 'order.wrongMethod' : 'order.skimped',
    facts: { noun: portion.food.noun },
  });
  return finding.criterion.score < FULL_MARKS ? [finding] : [];
}

/** A drink is not meant to be hot, nor is what no step heats. With a drink beside it, a plate is a meal. */
export function judgeWarmth(
  portions: readonly Portion[],
  served: Served,
  isHeated: (portion: Portion) => boolean = () => true,
): Finding[] {
  const pieces = portions.flatMap((portion) => piecesOf(portion, served));
  const [coolest] = portions
    .filter((portion) => isHeated(portion) && !is(portion.food, 'drink'))
    .flatMap((portion) => piecesOf(portion, served))
    .toSorted((first, second) => first.kelvin - second.kelvin);
  if (!coolest) return [];
  const several = pieces.some(({ food }) => is(food, 'drink')) ? 'meal' : 'plate';
  const subject = portions.length > 1 ? several : 'course';
  const { noun } = coolest.food;
  const warmth = asWarmth(coolest.kelvin, served.standards.warmth);
  const finding = tally({
    key: 'plate.warmth',
    role: 'timing',
    label: 'Coolest part',
    group: 'THE TIMING',
    ...warmth,
    measured: `${noun}, ${warmth.measured}`,
    advice: portions.length > 1 ? ADVICE.waited : ADVICE.stood,
    facts: { noun },
    fault: `${subject}.cool`,
    praise: `${subject}.together`,
  });
  return [finding];
}

export const PROMPTNESS = 'plate.prompt';

/** A morning's plate, by the seconds that its customer waited and those that they would have borne. */
export function judgePromptness(seconds: number, patience: number, { standards }: Served): Finding {
  return tally({
    key: PROMPTNESS,
    role: 'timing',
    label: 'The wait',
    group: 'THE TIMING',
    value: seconds / patience,
    marking: standards.prompt,
    measured: `${seconds.toFixed(0)} s`,
    target: `${(patience * standards.prompt.full).toFixed(0)} s or less`,
    advice: ADVICE.late,
    fault: 'plate.late',
  });
}
