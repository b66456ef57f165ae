import {
  type BrownedFood,
  type BrowningStandards,
  judgeBrowning,
  judgeShare,
} from '../../scoring/browning.ts';
import type { Face } from '../../scoring/face.ts';
import type { Finding } from '../../scoring/finding.ts';
import type { Marking } from '../../scoring/scorecard.ts';
import { tally } from '../../scoring/tally.ts';

export interface CrustStandards extends BrowningStandards {
  readonly char: Marking;
  readonly crack: Marking;
}

export interface CrustCase {
  readonly sugar: Face;
  readonly browning: number;
  /** The stress at which the dish cracked, or null. */
  readonly crackMegapascals: number | null;
  readonly charFrom: number;
  readonly standards: CrustStandards;
}

const ADVICE = {
  pale: 'Go round again. Sugar has to melt before it will brown.',
  dark: 'Stop a lap sooner. It browns faster each time round.',
  uneven: 'Go round in circles at one pace, and spend the last of it on what is palest.',
  char: 'Never hold the flame still.',
};

function crack(megapascals: number, marking: Marking): Finding {
  return tally({
    key: 'bench.crack',
    label: 'The dish',
    group: 'THE BENCH',
    value: 1,
    marking,
    measured: `cracked at ${megapascals.toFixed(0)} MPa`,
    target: 'whole',
    advice: 'Glass ticks before it cracks. When it does, let go or move away from the rim.',
    fault: 'crust.cracked',
  });
}

export function judgeCrust({
  sugar,
  browning,
  crackMegapascals,
  charFrom,
  standards,
}: CrustCase): Finding[] {
  const food: BrownedFood = {
    dish: 'crust',
    group: 'THE CRUST',
    kind: sugar.food,
    faces: [sugar],
    target: browning,
    burntFrom: charFrom,
    standards,
    advice: ADVICE,
  };
  return [
    ...judgeBrowning(food),
    judgeShare(food, {
      key: 'char',
      label: 'Char',
      from: charFrom,
      marking: standards.char,
      advice: ADVICE.char,
    }),
    ...(crackMegapascals === null ? [] : [crack(crackMegapascals, standards.crack)]),
  ];
}
