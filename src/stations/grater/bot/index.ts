import { bring, type Chore, type StationBot } from '../../../bots/bot.ts';
import { look, pause, type Script } from '../../../bots/script.ts';
import { eyesOn } from '../../../bots/watching.ts';
import type { Point } from '../../../engine/math/geometry.ts';
import { PLATE, topOf } from '../../../sim/items/slot.ts';
import type { ItemPercept } from '../../../sim/percept.ts';
import { coveredShare, OVER_THE_HEAP, sweepOver } from '../cover.ts';
import { isPale } from '../rules/peel.ts';
import { RULES } from '../rules/rules.ts';
import { BOARD, type GraterCommand, type GraterPercept, HAND, rub } from '../state.ts';

/** The share of the food at which it looks covered. */
const COVERED = { cheese: 0.96, fruit: 0.93 };
const SETTLING_SECONDS = 0.1;
const HEAPING_SWEEPS = 4;

const { glance, until } = eyesOn(RULES);

/** Gives what is seen once its last shreds have shown. */
function* perform(commands: readonly GraterCommand[]): Script<GraterPercept> {
  yield commands;
  yield* pause(SETTLING_SECONDS);
  return yield* glance();
}

function along(path: readonly Point[]): GraterCommand[] {
  return [rub(path[0]!, false), ...path.map((at) => rub(at, true)), rub(path.at(-1)!, false)];
}

function isEnough({ cover, heap, skin }: GraterPercept): boolean {
  return cover ? coveredShare(cover) >= COVERED[skin ? 'fruit' : 'cheese'] : heap >= 1;
}

function* grate(): Script {
  let seen = yield* perform([]);
  while (!isEnough(seen) && !seen.isUsedUp) {
    const legs = seen.skin ? 1 : 2;
    if (seen.isChilling) seen = yield* until(({ isChilling }) => !isChilling);
    else if (seen.isSoft) seen = yield* perform([{ type: 'grater.chill' }]);
    else if (seen.isClogged) seen = yield* perform([{ type: 'grater.knock' }]);
    else if (isPale(seen.skin)) seen = yield* perform([{ type: 'grater.turn' }]);
    else {
      const path = seen.cover ? sweepOver(seen.cover, legs) : OVER_THE_HEAP.slice(0, legs + 1);
      seen = yield* perform(along(path));
    }
  }
}

function lowestUnder(id: string, items: readonly ItemPercept[]): string {
  const { slot } = items.find((item) => item.id === id) ?? {};
  const under = items.find((item) => topOf(item) === slot);
  return under ? lowestUnder(under.id, items) : id;
}

function* carryTo(slot: string, item: string, chore: Chore): Script {
  yield* bring({ ...chore, ids: [item] }, slot);
}

export const BOT: StationBot = {
  *cook(chore, { careful }) {
    const { on } = chore;
    for (const [piece, id] of chore.ids.entries()) {
      const { items } = yield* look();
      const base = chore.ids.length > 1 ? `${on}.${piece + 1}` : on;
      for (const { id: other, slot } of items)
        if ((slot === HAND || slot === BOARD) && other !== id && other !== base)
          yield* carryTo(PLATE, other, chore);
      yield* carryTo(HAND, id, chore);
      const lowest = on === undefined ? id : lowestUnder(base!, items);
      if (lowest !== id) yield* carryTo(BOARD, lowest, chore);
      yield [{ type: 'look', station: RULES.id }];
      if (careful || chore.mistake === 'none') yield* grate();
      else yield along(Array.from({ length: HEAPING_SWEEPS }, () => OVER_THE_HEAP).flat());
      yield* carryTo(PLATE, lowest, chore);
    }
  },
};
