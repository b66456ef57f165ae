// What is judged of any plate: that it is what was ordered, cooked as ordered, hot, and made quietly.
import { sum } from '../engine/math/scalar.ts';
import type { Portion } from '../sim/state.ts';
import type { Finding } from './finding.ts';
import { piecesOf, type Served } from './served.ts';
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

/** Listed only if it was mostly cooked in some other way. `done` has each verb's participle. */
export function judgeMethod(
  portion: Portion,
  ordered: readonly string[],
  done: Readonly<Record<string, string>>,
  served: Served,
): Finding[] {
  for (const { item } of piecesOf(portion, served)) {
    const ways = Object.entries(item.cooked).toSorted(([, first], [, second]) => second - first);
    const unasked = sum(
      ways.filter(([verb]) => !ordered.includes(verb)).map(([, seconds]) => seconds),
    );
    const skipped = ordered.find(
      (verb) => (item.cooked[verb] ?? 0) < Math.max(TOKEN_SECONDS, unasked / 2),
    );
    const [chief, seconds] = ways[0] ?? ['', 0];
    if (skipped === undefined || seconds < TOKEN_SECONDS) continue;
    const finding = nought(served.standards.wrongMethodWeight, {
      key: 'order.method',
      role: 'presence',
      label: portion.food.name,
      group: ORDER,
      measured: done[chief] ?? chief,
      target: done[skipped] ?? skipped,
      advice: `The ticket wants the ${portion.food.noun} ${done[skipped]}.`,
      fault: 'order.wrongMethod',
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
