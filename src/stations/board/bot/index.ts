import type { Chore, StationBot } from '../../../bots/bot.ts';
import { look, type Script, waitUntil } from '../../../bots/script.ts';
import { eyesOn } from '../../../bots/watching.ts';
import { distanceBetween, type Point } from '../../../engine/math/geometry.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import type { Chopping } from '../commands.ts';
import { RULES } from '../rules/rules.ts';
import { type BoardPercept, knifeTo, type Segment } from '../rules/state.ts';

/** By then, what a hand has done can be seen. */
const SEEN_TICKS = secondsToTicks(0.4);
/** A cook gives up on a mark that will not go after so many cuts for each that was marked. */
const TRIES_PER_MARK = 2;
/** A hacker makes only these of every four cuts, each this far askew at its end, as a share of the reach. */
const HACKING = { kept: [0, 1], askew: 0.06 };

const { seenIn, until } = eyesOn(RULES);

function* afresh(): Script<BoardPercept> {
  const { tick } = yield* look();
  return seenIn(yield* waitUntil((now) => now.tick >= tick + SEEN_TICKS));
}

/** From the end that is nearer the hand. */
function from(hand: Point, [first, last]: Segment): Segment {
  return distanceBetween(hand, first) <= distanceBetween(hand, last)
    ? [first, last]
    : [last, first];
}

/** It saws for as long as it sees the food dent. Gives the end at which it lets go. */
function* cut([start, end]: Segment, saws: boolean): Script<Point> {
  yield [knifeTo(start, false), knifeTo(start, true), knifeTo(end, true)];
  let at = end;
  for (let seen = yield* afresh(); saws && seen.isDenting; seen = seenIn(yield* look())) {
    at = at === end ? start : end;
    yield [knifeTo(at, true)];
  }
  yield [knifeTo(at, false)];
  return at;
}

function* followMarks(marks: readonly Segment[], saws: boolean): Script {
  let hand = marks[0]?.[0];
  for (let left = marks, tries = TRIES_PER_MARK * marks.length; left[0] && tries > 0; tries--) {
    hand = yield* cut(from(hand!, left[0]), saws);
    left = (yield* afresh()).marks;
  }
}

function* hack(marks: readonly Segment[]): Script {
  for (const [nth, [start, end]] of marks.entries()) {
    const askew = (nth % 2 === 0 ? -1 : 1) * HACKING.askew;
    if (HACKING.kept.includes(nth % 4))
      yield* cut([start, { x: end.x + askew, y: end.y + askew }], false);
  }
}

/** Food that is to be sawn is squashed by a careless cook, and any other is hacked. */
function usualMistake({ wanted }: Chore<Chopping>): string {
  return wanted.diced ? 'hacks' : 'presses';
}

export const BOT: StationBot<Chopping> = {
  *cook(chore, { careful }) {
    const mistake = careful ? 'none' : (chore.mistake ?? usualMistake(chore));
    for (const item of chore.ids) {
      yield [{ type: 'board.next', item }];
      const { marks } = yield* until(({ under }) => under === item);
      yield* mistake === 'hacks' ? hack(marks) : followMarks(marks, mistake === 'none');
    }
    yield [{ type: 'board.next', item: null }];
    yield* waitUntil(({ items }) => items.every(({ arrived }) => arrived));
  },
};
