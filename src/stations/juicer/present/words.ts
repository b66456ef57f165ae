import { shadeOf } from '../../../sim/glances.ts';
import { nameAt, type Names } from '../../../recipe/words.ts';
import type { StationWords } from '../../../ui/station-words.ts';
import { looksEmpty, wetterPart } from '../circles.ts';
import type { JuicerCommand } from '../commands.ts';
import { FORCE_WORDS } from '../controls.ts';
import type { JuicerPercept, JuicerState } from '../state.ts';

/** With more juice than this, no part of a half stands out. */
const UNTOUCHED_FROM = 0.8;
const LEVELS: Names = [
  [0, 'empty'],
  [0.05, 'wet at the bottom'],
  [0.2, 'a quarter full'],
  [0.4, 'half full'],
  [0.65, 'three quarters full'],
  [0.85, 'nearly full'],
];

function halfNote({ picture }: JuicerPercept): string | undefined {
  if (!picture) return undefined;
  if (looksEmpty(picture)) return 'This half is empty';
  return shadeOf(picture) > UNTOUCHED_FROM
    ? 'This half is full'
    : `Wettest at the ${wetterPart(picture)}`;
}

export const WORDS: StationWords<JuicerState, JuicerPercept, object, JuicerCommand> = {
  events: {
    pipCaught: 'Tick. A pip lands in the strainer',
    pipEscaped: 'Plop. A pip is in the glass',
    flooded: 'Splash. The strainer runs over',
    strainerCleared: 'Tap, tap. The strainer is clear',
    sprinkled: 'A patter of juice',
  },
  dangers: ({ brimming, dribbling, squeaking }) => [
    brimming && 'The strainer gurgles. It is brimming',
    dribbling && 'Juice is dripping down the outside',
    squeaking && 'The reamer squeaks on the pith',
  ],
  captions: ({ running }) => [running && 'Juice trickles into the glass'],
  notes: (seen) => [
    halfNote(seen),
    seen.fullness !== null && `The glass is ${nameAt(LEVELS, seen.fullness)}`,
    seen.clogged && 'The strainer is thick with pulp',
  ],
  narration: {
    'juicer.twist'({ down }, juicer) {
      if (down === juicer.down) return null;
      return down ? `Press ${FORCE_WORDS[juicer.force]}, and circle` : 'Let go, and look';
    },
  },
};
