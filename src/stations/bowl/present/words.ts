import { nameAt, type Names } from '../../../recipe/words.ts';
import type { StationWords } from '../../../ui/station-words.ts';
import type { BowlCommand, BowlPercept, BowlState, Wanted } from '../state.ts';

const CRACKS: Names = [
  [0, 'The shell is whole'],
  [0.1, 'The crack goes part of the way round'],
  [1, 'The crack runs right round'],
  [1.1, 'The shell is crushed'],
];
const BLENDS: Names = [
  [0, 'It is hardly mixed'],
  [0.35, 'It is streaky'],
  [0.7, 'A few streaks are left'],
];

function blendOf({ blended, isSmooth, isStretchy }: BowlPercept): string | false {
  if (isStretchy) return 'The batter clings to the whisk, and is turning stretchy';
  return blended !== null && (isSmooth ? 'It is smooth' : nameAt(BLENDS, blended));
}

export const WORDS: StationWords<BowlState, BowlPercept, Wanted, BowlCommand> = {
  events: {
    shellTapped: 'Tick. The crack spreads',
    shellGave: 'A dull knock. The crack runs right round',
    shellCrushed: 'Crunch. Flakes break off',
    yolkBroke: 'The yolk breaks',
  },
  captions: (seen, { focus }) =>
    focus === 'bowl' ? [seen.shell > 0 && 'There is shell in the bowl', blendOf(seen)] : [],
  notes: ({ crack }) => [crack !== null && nameAt(CRACKS, crack)],
  narration: {
    'bowl.whisk'({ down }, { whisk }) {
      if (down === whisk.down) return null;
      return down ? 'Whisk briskly, all round the bowl' : 'No streaks. Stop there';
    },
  },
};
