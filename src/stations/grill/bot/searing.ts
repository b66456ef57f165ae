// Sears several pieces at once, when only their upper sides can be seen.
import { type Chore } from '../../../bots/bot.ts';
import { itemsSeen } from '../../../sim/glances.ts';
import { look, type Script } from '../../../bots/script.ts';
import { shadeOf } from '../../../sim/glances.ts';
import { noteTurn, REACTION_TICKS, shadeBeneath, type Underside } from '../../../bots/watching.ts';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../sim/clock.ts';
import type { ItemPercept } from '../../../sim/percept.ts';
import type { GrillCommand } from '../state.ts';
import { grillIn } from './fire.ts';

/** Nobody knows how fast a food browns until it is turned, so the turns start short and lengthen. */
const TURN_TICKS = { first: secondsToTicks(0.3), growth: 1.4, longest: secondsToTicks(2.5) };
/** A piece cannot be turned again sooner than this after it is seen to have been. */
const SETTLING_TICKS = 12;
const RETRY_TICKS = secondsToTicks(1.5);
const CLOSE_ENOUGH = 0.03;

/** What the cook keeps in mind about one piece. */
interface Notes extends Underside {
  flips: number;
  upper: number;

  /** How long it is to be left this time, at most. */
  turnTicks: number;
  /** When something was last done to it that has not yet been seen. */
  actedTick: number;
}

function note(notes: Notes, { flips }: ItemPercept, shade: number, tick: number): void {
  if (flips !== notes.flips) {
    noteTurn(notes, Math.max(shade, notes.lower), notes.upper, tick);
    notes.flips = flips;
    notes.turnTicks = Math.min(notes.turnTicks * TURN_TICKS.growth, TURN_TICKS.longest);
    notes.actedTick = -Infinity;
  }
  notes.upper = shade;
}

function decide(
  notes: Notes,
  piece: number,
  isSpitting: boolean,
  goal: number,
  tick: number,
): GrillCommand | null {
  // A move that the lid got in the way of is tried again.
  if (tick - notes.actedTick < RETRY_TICKS) return null;
  const ticksDown = tick - notes.turnedTick;
  const seared = isSpitting || shadeBeneath(notes, tick) >= goal;
  // A side can be too near to be worth the shortest of turns.
  const near = Math.max(CLOSE_ENOUGH, notes.perTick * REACTION_TICKS * 0.5);
  if (notes.upper >= goal - near)
    return seared ? { type: 'grill.side', piece, side: 'right' } : null;
  return ticksDown >= (seared ? SETTLING_TICKS : notes.turnTicks)
    ? { type: 'grill.flip', piece }
    : null;
}

/**
 * It starts with every piece over the fire, and ends with each on the cool side. `goalAt` is given
 * the pace at which a piece is seen to brown, in a second.
 */
export function* sear(chore: Chore, goalAt: (pace: number) => number): Script {
  const allNotes = new Map<string, Notes>();
  let percept = yield* look();
  for (;;) {
    const { tick } = percept;
    const { pieces } = grillIn(percept);
    if (!pieces.some(({ id, side }) => chore.ids.includes(id) && side === 'left')) return;
    percept = yield itemsSeen(chore, percept).flatMap((item) => {
      const piece = pieces.findIndex(({ id, side }) => id === item.id && side === 'left');
      if (piece < 0 || !item.picture) return [];
      const shade = shadeOf(item.picture);
      const notes = allNotes.get(item.id) ?? {
        flips: item.flips,
        upper: shade,
        lower: shade,
        turnedTick: tick,
        perTick: 0,
        turnTicks: TURN_TICKS.first,
        actedTick: -Infinity,
      };
      allNotes.set(item.id, notes);
      note(notes, item, shade, tick);
      const goal = goalAt(notes.perTick * TICKS_PER_SECOND);
      const command = decide(notes, piece, pieces[piece]?.fat !== 'quiet', goal, tick);
      if (command) notes.actedTick = tick;
      return command ?? [];
    });
  }
}
