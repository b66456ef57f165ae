// What is judged of any plate: that it is what was ordered, cooked as ordered, hot, and made quietly.
import { sum } from '../engine/math/scalar.ts';
import { celsius } from '../heat/core.ts';
import type { Portion } from '../sim/state.ts';
import type { Order } from './cooking.ts';
import type { Finding } from './finding.ts';
import { type Piece, piecesOf, type Served } from './served.ts';
import { asWarmth, mishap, nought, tally } from './tally.ts';

/** The keys of the criteria here that are listed only when something has gone wrong. */
export const SHARED_MISHAPS = ['order.food', 'order.method', 'bench.alarm'];
const ORDER = 'THE ORDER';
/** Less than this is not cooking. */
const TOKEN_SECONDS = 1;

/** Listed only if some of it is missing, or is another food. */
export function judgePresence(portion: Portion, served: Served): Finding[] {
  const pieces = piecesOf(portion, served);
  const other = pieces.find(({ food }) => food.id !== portion.food.id)?.food;
  if (!other && pieces.length === portion.ids.length) return [];
  const ordered = portion.food.name.toLowerCase();
  const short = pieces.length === 0 ? 'none' : `${pieces.length} of ${portion.ids.length}`;
  const finding = nought(served.standards.wrongFoodWeight, {
    key: 'order.food',
    role: 'presence',
    label: 'The food',
    group: ORDER,
    measured: other?.name.toLowerCase() ?? short,
    target: ordered,
    advice: `The ticket says ${ordered}. Take that one from the board.`,
    fault: other ? 'order.wrongFood' : 'order.absent',
  });
  return [finding];
}

/** A first step that is not the last has no swatch or middle to be judged by, but it must have been done. */
function isSkimped(
  { verb, wanted, isLast }: Order,
  { item, food }: Piece,
  { standards }: Served,
): boolean {
  const { browning = 0, warming = 0 } = item.cooked[verb] ?? {};
  if (isLast) return false;
  if (wanted.browning !== undefined)
    return browning < standards.firstBrowningShare * wanted.browning;
  const kelvin = wanted.core === undefined ? food.throughKelvin : celsius(wanted.core);
  return warming < standards.firstWarmingShare * (kelvin - food.startKelvin);
}

/** Listed only if a step was skipped, or it was mostly cooked in some other way. `done` has each verb's participle. */
export function judgeMethod(
  portion: Portion,
  orders: readonly Order[],
  done: Readonly<Record<string, string>>,
  served: Served,
): Finding[] {
  for (const piece of piecesOf(portion, served)) {
    const { cooked } = piece.item;
    const secondsOf = (verb: string): number => cooked[verb]?.seconds ?? 0;
    const ways = Object.keys(cooked).toSorted((one, other) => secondsOf(other) - secondsOf(one));
    const unasked = ways.filter((way) => orders.every(({ verb }) => verb !== way));
    const leastSeconds = Math.max(TOKEN_SECONDS, sum(unasked.map(secondsOf)) / 2);
    const skipped = orders.find(
      (order, index) =>
        secondsOf(order.verb) < leastSeconds || (index === 0 && isSkimped(order, piece, served)),
    )?.verb;
    const [chief = ''] = ways;
    if (skipped === undefined || secondsOf(chief) < TOKEN_SECONDS) continue;
    const wanted = done[skipped] ?? skipped;
    const finding = nought(served.standards.wrongMethodWeight, {
      key: 'order.method',
      role: 'presence',
      label: portion.food.name,
      group: ORDER,
      measured: skipped in cooked ? `hardly ${wanted}` : (done[chief] ?? chief),
      target: wanted,
      advice: `The ticket wants the ${portion.food.noun} ${wanted}.`,
      fault: skipped in cooked ? 'order.skimped' : 'order.wrongMethod',
    });
    return [finding];
  }
  return [];
}

export function judgeWarmth(portions: readonly Portion[], served: Served): Finding[] {
  const [coolest] = portions
    .flatMap((portion) => piecesOf(portion, served))
    .toSorted((first, second) => first.kelvin - second.kelvin);
  if (!coolest) return [];
  const { noun } = coolest.food;
  const warmth = asWarmth(coolest.kelvin, served.standards.warmth);
  const finding = tally({
    key: 'plate.warmth',
    role: 'warmth',
    label: 'Coolest part',
    group: 'THE TIMING',
    ...warmth,
    measured: `${noun}, ${warmth.measured}`,
    advice: `The ${noun} had to wait. Start the slow things first, so that all finish together.`,
    fault: 'plate.cool',
    praise: 'plate.together',
  });
  return [finding];
}

/** Only mishaps are listed. A quiet kitchen earns no marks that the food has not. */
export function judgeAlarm({ kitchen, standards }: Served): Finding[] {
  return mishap({
    key: 'bench.alarm',
    label: 'Smoke alarm',
    value: kitchen.env.alarms,
    marking: { weight: standards.alarmWeight, full: 0, none: 1 },
    measured: 'went off',
    target: 'silence',
    advice: 'Take food off the heat at the first grey wisp.',
    fault: 'bench.alarm',
  });
}
