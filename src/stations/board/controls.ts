import { action, type Controls, firstOf, itemHotspot, mainIf } from '../../recipe/controls.ts';
import { foodOf, hasBecome } from '../../sim/items/item.ts';
import { itemsIn } from '../../sim/items/slot.ts';
import type { Scene } from '../../sim/state.ts';
import { BLOCK } from './commands.ts';
import { marksLeft } from './rules/marks.ts';
import { nextUp } from './rules/rules.ts';
import { type BoardSetup, type BoardState, knifeTo, toReach } from './rules/state.ts';
import { workIn } from './rules/work.ts';

export function controls(board: BoardState, setup: BoardSetup, scene: Scene): Controls {
  const [item] = itemsIn(BLOCK, scene);
  const next = nextUp(setup, scene);
  const work = workIn(board, scene);
  const isCut = !item || (hasBecome(item, 'chop') && marksLeft(work, setup).length === 0);
  const changeOver = action(
    'next',
    next ? `Next: the ${foodOf(next, scene).noun}` : 'Off the board',
    'x',
    [],
    { type: 'board.next', item: next?.id ?? null },
    {
      brief: next ? 'Next' : 'Off the board',
      prominence: mainIf(isCut && (item ?? next)),
      whyNot: firstOf(!item && !next && 'There is nothing more to cut.'),
    },
  );
  const wipe = action(
    'wipe',
    'Wipe the board',
    't',
    [],
    { type: 'board.wipe' },
    { brief: 'Wipe', whyNot: firstOf(board.spill.of === null && 'The board is clean.') },
  );
  return {
    actions: [changeOver, wipe],
    tool: {
      name: 'chef’s knife',
      at: toReach(board.at),
      // What takes no more cutting is picked up by a press, as anywhere else.
      hotspot: work && item ? itemHotspot(item.id) : 'choppingBoard',
      gridsPerSecond: 0.8,
      liftedStride: 0.04,
      move: knifeTo,
      press: knifeTo,
    },
  };
}
