// Moving food about the grate, all at once where the buttons allow.
import { bring, type Chore, lieIn } from '../../../bots/bot.ts';
import { type Script, waitUntil } from '../../../bots/script.ts';
import { PLATE } from '../../../sim/items/slot.ts';
import { GRATE, type GrateSide, type GrillCommand } from '../state.ts';
import { until } from './fire.ts';

export const TURN_ALL: GrillCommand = { type: 'grill.flip', piece: null };

export function* moveAll(side: GrateSide): Script {
  yield [{ type: 'grill.side', piece: null, side }];
  yield* until(({ pieces }) => pieces.every((each) => each.side === null || each.side === side));
}

export function* putOn(chore: Chore, side: GrateSide): Script {
  const { pieces } = yield* until(({ lidOn }) => !lidOn);
  const inHand = pieces.filter((piece) => piece.inHand).map(({ id }) => id);
  if (inHand.join() !== chore.ids.join()) yield* bring(chore, GRATE);
  yield* moveAll(side);
  yield* waitUntil((percept) => lieIn(chore, GRATE, percept));
}

export function* takeOff(ids: readonly string[], areAll: boolean): Script {
  yield areAll
    ? [{ type: 'grill.take', piece: null }]
    : ids.map((item) => ({ type: 'carry', item, to: PLATE }));
  yield* waitUntil((percept) => lieIn({ ids }, PLATE, percept));
}
