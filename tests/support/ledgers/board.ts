import { fieldOf } from '../../../src/engine/fields/layout.ts';
import { amountOf } from '../../../src/engine/math/fixed.ts';
import { sum } from '../../../src/engine/math/scalar.ts';
import { PIECES } from '../../../src/sim/items/chopped.ts';
import { totalIn } from '../../../src/stations/board/measures/bench.ts';
import { WHOLE_FLESH } from '../../../src/stations/board/rules/spill.ts';

export function surfacesHeld({ kitchen }) {
  const { spill, heel } = kitchen.stations.board;
  return [spill.surface, ...(heel ? [heel.surface] : [])];
}

/** What the cut foods have lost, and the board has not got. It may have more, from foods that have since gone. */
export async function massError(cook) {
  const [spill, ...heels] = surfacesHeld(cook);
  const cut = [...heels, ...cook.kitchen.items.flatMap(({ extras }) => extras?.[PIECES] ?? [])];
  const lost = (await cook.backend.read(cut)).map((words) =>
    fieldOf(words, 'flesh').reduce(
      (total, left) => total + (left && amountOf(WHOLE_FLESH) - left),
      0,
    ),
  );
  return Math.max(0, sum(lost) - (await totalIn(cook, spill, 'spill', 'wiped')));
}
