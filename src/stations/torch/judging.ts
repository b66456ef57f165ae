import type { Task } from '../../recipe/recipe.ts';
import { type Doneness, judgeOutside, type Manner } from '../../scoring/cooking.ts';
import type { Finding } from '../../scoring/finding.ts';
import { furthestFrom, type Piece, type Served } from '../../scoring/served.ts';
import { BENCH, nought } from '../../scoring/tally.ts';
import { crackOf } from '../../sim/items/dish.ts';
import { browningOf, type Item } from '../../sim/items/item.ts';
import { ADVICE } from './advice.ts';
import type { TorchSetup } from './state.ts';
import { middleShare, stillSeconds } from './track.ts';

/** The middle is about a quarter of the sugar. Outside these shares of the flame, one part was neglected. */
const MIDDLE_SHARE = { least: 0.08, most: 0.55 };
/** Seconds in one place × sugar, from which that place is past amber. */
const STARING = 3.5;

function trackFault(item: Item, sugar: number): keyof typeof ADVICE | null {
  const share = middleShare(item);
  if (share === null) return 'unlit';
  if (stillSeconds(item) * sugar > STARING) return 'still';
  if (share > MIDDLE_SHARE.most) return 'missedEdge';
  return share < MIDDLE_SHARE.least ? 'missedMiddle' : null;
}

function adviceOn({ item, food }: Piece, darkFrom: number): Manner['advice'] {
  const fault = trackFault(item, food.sugar);
  const uneven = ADVICE[fault ?? 'uneven'];
  const isDark = browningOf(item, food) > darkFrom;
  // More laps of the same would only blacken the part that is ahead.
  const isRunningAhead = item.doneness[0].charred > 0 || fault === 'unlit';
  return {
    pale: isRunningAhead ? uneven : ADVICE.pale,
    dark: ADVICE.dark,
    uneven,
    char: isDark ? ADVICE.dark : uneven,
  };
}

export function judge(task: Task<Doneness>, served: Served, { tuning }: TorchSetup): Finding[] {
  const { standards } = tuning;
  const { browning = 0 } = task.wanted;
  const piece = furthestFrom(browning, task.portion, served);
  const advice = adviceOn(piece, browning + standards.colour.full);
  return judgeOutside(task, { dish: 'crust', group: 'THE CRUST', standards, advice }, served);
}

export function inspect({ kitchen }: Served, { tuning }: TorchSetup): Finding[] {
  return kitchen.items
    .flatMap((item) => crackOf(item) ?? [])
    .map(({ megapascals }) =>
      nought(tuning.standards.crack.weight, {
        key: 'bench.crack',
        role: 'mess',
        label: 'The dish',
        group: BENCH,
        measured: `cracked at ${megapascals.toFixed(0)} MPa`,
        target: 'whole',
        advice: ADVICE.crack,
        fault: 'crust.cracked',
      }),
    );
}
