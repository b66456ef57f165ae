import { cellMiddle } from '../../../engine/fields/summary.ts';
import type { StationWords } from '../../../ui/station-words.ts';
import { coveredShare } from '../cover.ts';
import type { GraterCommand, GraterPercept, GraterState } from '../state.ts';

/** A part with less than this share of enough looks bare. */
const BARE_BELOW = 0.5;

function coverNote({ cover, heap }: GraterPercept): string | false {
  if (!cover) return heap > 0 && (heap < 1 ? 'A small heap' : 'A good heap');
  const least = Math.min(...cover.filter((cell) => cell !== null));
  if (coveredShare(cover) === 0) return false;
  if (least >= BARE_BELOW) return 'Covered all over';
  const { x, y } = cellMiddle(cover.indexOf(least));
  const [row, column] = [
    ['near', 'middle', 'far'],
    ['left', 'middle', 'right'],
  ].map((names, axis) => names[Math.floor(3 * (axis === 0 ? y : x))]);
  return `Bare at the ${row === column ? row : `${row} ${column}`}`;
}

export const WORDS: StationWords<GraterState, GraterPercept, object, GraterCommand> = {
  events: {
    grated: 'A crisp rasp',
    zested: 'A bright rasp, and a smell of peel',
    thinRasped: 'The rasp goes dull',
    graterKnocked: 'Clang. The holes are clear',
    chilled: 'The fridge door thumps',
  },
  dangers: ({ skin, isSoft, isClogged }) => [
    skin === 'pith' && 'White pith shows, and smells bitter',
    skin === 'thin' && 'The skin is wearing pale there',
    isClogged && 'The grater squelches. It is clogged',
    isSoft && 'The cheese shines, and drags on the grater',
  ],
  notes: (seen) => [coverNote(seen), seen.isUsedUp && 'Only the end is left'],
  narration: {
    'grater.rub': ({ down }, state) => (down && !state.down ? 'Grate over the barest part' : null),
  },
};
