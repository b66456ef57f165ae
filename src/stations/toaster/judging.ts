import type { Task } from '../../recipe/recipe.ts';
import { judgeOutside, type Manner } from '../../scoring/cooking.ts';
import type { Finding } from '../../scoring/finding.ts';
import { furthestFrom, type Piece, piecesOf, type Served } from '../../scoring/served.ts';
import { asWarmth, tally } from '../../scoring/tally.ts';
import { browningOf, countOf } from '../../sim/items/item.ts';
import { turningFault } from '../../sim/items/turning.ts';
import { ADVICE } from './advice.ts';
import type { ToasterSetup, Toasting } from './state.ts';
import type { ToasterGear } from './tuning.ts';

const GROUP = 'THE TOAST';
/** Below this dryness, steam is still pouring off it. */
const STEAMING_DRYNESS = 0.85;
/** Power × sugar, from which the right colour lasts about a second. */
const RUSHED_PACE = 8;
/** A slice that goes in with this share of the order has little left to do. */
const NEARLY_DONE_SHARE = 0.75;

function whyPale({ item }: Piece): keyof typeof ADVICE {
  if (!('toast' in item.cooked)) return 'untoasted';
  return item.doneness[0].dryness < STEAMING_DRYNESS ? 'wet' : 'pale';
}

function whyDark({ item, food }: Piece, ordered: number, gear: ToasterGear): keyof typeof ADVICE {
  if (countOf(item, 'slottedAtBrowning') > NEARLY_DONE_SHARE * ordered) return 'secondGo';
  if (!gear.glassSides) return 'unseen';
  const isCaughtLate = browningOf(item) < 2 * ordered;
  return isCaughtLate && countOf(item, 'lastToasterPower') * food.sugar > RUSHED_PACE
    ? 'rushed'
    : 'dark';
}

function adviceOn(piece: Piece, ordered: number, { gear, tuning }: ToasterSetup): Manner['advice'] {
  const [pale, dark] = [ADVICE[whyPale(piece)], ADVICE[whyDark(piece, ordered, gear)]];
  const turning = turningFault(piece.item, 'toast');
  const miss = browningOf(piece.item) - ordered;
  const leeway = tuning.standards.colour.full;
  // A pale slice is patchy because some of it is still drying.
  const turnedWell = miss < -leeway ? pale : ADVICE.patchy;
  const uneven = turning ? ADVICE[turning] : turnedWell;
  return { pale, dark, uneven, char: miss > leeway ? dark : uneven };
}

export function isWantedWarm({ wanted }: Task<Toasting>, { isAlone }: ToasterSetup): boolean {
  return wanted.warm ?? isAlone;
}

export function judge(task: Task<Toasting>, served: Served, setup: ToasterSetup): Finding[] {
  const { standards } = setup.tuning;
  const ordered = task.wanted.browning ?? 0;
  const worst = furthestFrom(ordered, task.portion, served);
  const advice = adviceOn(worst, ordered, setup);
  const manner = { dish: 'toast', group: GROUP, standards, advice };
  const cooking = judgeOutside(task, manner, served);
  if (!isWantedWarm(task, setup)) return cooking;
  const coolest = Math.min(...piecesOf(task.portion, served).map(({ kelvin }) => kelvin));
  const warmth = tally({
    key: 'toast.warmth',
    role: 'warmth',
    label: 'Warmth',
    group: GROUP,
    ...asWarmth(coolest, standards.warmth),
    advice: 'toast' in worst.item.cooked ? ADVICE[setup.isAlone ? 'cool' : 'waited'] : advice.pale,
    fault: 'toast.cool',
  });
  return [...cooking, warmth];
}
