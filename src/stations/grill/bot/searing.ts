// Sears several pieces together, when only their upper sides can be seen.
import type { Chore } from '../../../bots/bot.ts';
import { type Script, waitUntil } from '../../../bots/script.ts';
import { noteTurn, REACTION_TICKS, shadeBeneath, type Underside } from '../../../bots/watching.ts';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../sim/clock.ts';
import { flipsSeen, shadeSeen } from '../../../sim/glances.ts';
import type { Percept } from '../../../sim/percept.ts';
import { grillIn } from './fire.ts';
import { TURN_ALL } from './tongs.ts';

/** Nobody knows how fast a food browns until it is turned, so the turns start short and lengthen. */
const TURN_TICKS = { first: secondsToTicks(0.3), growth: 1.4, longest: secondsToTicks(2.5) };
/** Food cannot be turned again sooner than this after it is seen to have been. */
const SETTLING_TICKS = 12;
/** A turn that has not been seen by then was fumbled. */
const RETRY_TICKS = secondsToTicks(1.5);
const CLOSE_ENOUGH = 0.03;

function isSpitting({ ids }: Chore, percept: Percept): boolean {
  return grillIn(percept).pieces.some(({ id, fat }) => ids.includes(id) && fat !== 'quiet');
}

/**
 * It starts with every piece over the fire, and ends when they should leave it. `goalAt` is given
 * the pace at which they are seen to brown, in a second.
 */
export function* sear(chore: Chore, goalAt: (pace: number, percept: Percept) => number): Script {
  const inView = (percept: Percept): boolean => shadeSeen(chore, percept) !== null;
  let seen = yield* waitUntil(inView);
  const notes: Underside = { lower: shadeSeen(chore, seen)!, turnedTick: seen.tick, perTick: 0 };
  for (let turnTicks = TURN_TICKS.first; ; seen = yield* waitUntil(inView)) {
    const { tick } = seen;
    const upper = shadeSeen(chore, seen)!;
    const goal = goalAt(notes.perTick * TICKS_PER_SECOND, seen);
    const seared = isSpitting(chore, seen) || shadeBeneath(notes, tick) >= goal;
    // A side can be too near to be worth the shortest of turns.
    const isUpperDone =
      upper >= goal - Math.max(CLOSE_ENOUGH, (notes.perTick * REACTION_TICKS) / 2);
    if (isUpperDone && seared) return;
    if (isUpperDone || tick - notes.turnedTick < (seared ? SETTLING_TICKS : turnTicks)) continue;
    const flips = flipsSeen(chore, seen);
    yield [TURN_ALL];
    const turned = yield* waitUntil(
      (now) => inView(now) && (flipsSeen(chore, now) > flips || now.tick - tick > RETRY_TICKS),
    );
    if (flipsSeen(chore, turned) === flips) continue;
    noteTurn(notes, Math.max(shadeSeen(chore, turned)!, notes.lower), upper, turned.tick);
    turnTicks = Math.min(turnTicks * TURN_TICKS.growth, TURN_TICKS.longest);
  }
}
