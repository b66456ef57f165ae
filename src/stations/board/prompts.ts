import type { Point } from '../../engine/math/geometry.ts';
import type { DayScene } from '../../game/plan.ts';
import type { Prompt, StationPrompts } from '../../prompts/prompt.ts';
import { itemHotspot } from '../../recipe/controls.ts';
import type { Task } from '../../recipe/recipe.ts';
import { foodOf, hasBecome, type Item, itemsOf } from '../../sim/items/item.ts';
import { hasArrived, itemsIn } from '../../sim/items/slot.ts';
import { BLOCK, type Chopping } from './commands.ts';
import { wantsSawing } from './rules/force.ts';
import { marksLeft } from './rules/marks.ts';
import { dentOf, nextUp } from './rules/rules.ts';
import { type BoardSetup, type BoardState, type Segment, toReach } from './rules/state.ts';
import { type Work, workIn } from './rules/work.ts';

/** More strokes than any food needs. The blade stops sinking once it is through. */
const SAWING_STROKES = 6;

/** One that is on the plate has been called finished. */
function unfinished({ portion }: Task<Chopping>, scene: DayScene): Item | undefined {
  const items = itemsOf(portion.name, scene);
  return items.find(({ slot }) => slot === BLOCK) ?? items.find((item) => !hasBecome(item, 'chop'));
}

function cutWords({ item, yields, whole }: Work, [from, to]: Segment, saws: boolean): string {
  const isFirst = !hasBecome(item, 'chop');
  if (saws)
    return isFirst ? 'Hold, and saw along the mark until it taps' : 'Saw along the next mark';
  if (yields === 'halves') return `Hold, draw down the middle of the ${whole.noun}, and let go`;
  if (isFirst) return 'Hold, draw a line along the mark, and let go';
  const isAcross = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
  return isAcross ? 'Now across the strips, mark by mark' : 'The next mark. Keep the same step';
}

function chopPrompt(
  task: Task<Chopping>,
  board: BoardState,
  setup: BoardSetup,
  scene: DayScene,
): Prompt | null {
  const item = unfinished(task, scene)!;
  const hotspot = itemHotspot(item.id);
  const next = nextUp(setup, scene);
  const changeOver = { hotspot, does: 'next' };
  if (item.slot !== BLOCK) {
    const text = `Put the ${foodOf(item, scene).noun} on the board`;
    if (item === next) return { ...changeOver, text };
    return itemsIn(BLOCK, scene).length > 0
      ? { ...changeOver, text: 'Clear the board first' }
      : { text, hotspot, does: 'carry', to: BLOCK };
  }
  if (!hasArrived(item, scene)) return null;
  const work = workIn(board, scene);
  const [mark] = marksLeft(work, setup);
  if (!work || !mark)
    return {
      ...changeOver,
      text: next
        ? `That will do. Next, the ${foodOf(next, scene).noun}`
        : 'That will do. Take it off the board',
    };
  const saws = wantsSawing(work.whole, setup.tuning);
  const ends = mark.map(toReach);
  const path = (): Point[] =>
    Array.from({ length: saws ? SAWING_STROKES + 1 : 2 }, (_, nth) => ends[nth % 2]!);
  const isDenting = dentOf(board, setup, scene) > 0;
  const text = isDenting
    ? 'It dents. Keep holding, and saw to and fro'
    : cutWords(work, mark, saws);
  return { text, hotspot: 'nextMark', does: 'tool', path };
}

export const PROMPTS: StationPrompts<BoardSetup, BoardState, Chopping> = {
  steps: {
    chop: {
      prompt: chopPrompt,
      isFinished: (task, _board, _setup, scene) => !unfinished(task, scene),
    },
  },
};
