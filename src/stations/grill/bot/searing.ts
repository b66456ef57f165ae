// Sears several pieces at once, when only their upper sides can be seen.
import { secondsToTicks } from '../../../sim/clock.ts';
import type { Command } from '../../../sim/commands.ts';
import type { PiecePercept } from '../rules/percept.ts';
import { look, type Script, shadeOf } from '../../../bots/script.ts';
import { REACTION_TICKS } from '../../../bots/watching.ts';

const TICKS_BETWEEN_TURNS = secondsToTicks(2.5);
/** The cool side goes on browning a little, so each side is stopped this far short. */
const STILL_TO_COME = 0.04;
const CLOSE_ENOUGH = 0.03;

/** What the cook keeps in mind about one piece. */
interface Notes {
  flipped: boolean;
  upper: number;
  /** The lower side's shade when it went down, the tick at which it did, and its pace last time. */
  lower: number;
  turnedTick: number;
  perTick: number;
  /** A turn that has been started and not yet seen. */
  turning: boolean;
  done: boolean;
}

function note(notes: Notes, { flipped, picture }: PiecePercept, tick: number): void {
  if (!picture) return;
  const shade = shadeOf(picture);
  if (flipped !== notes.flipped) {
    notes.perTick = (shade - notes.lower) / (tick - notes.turnedTick);
    notes.lower = notes.upper;
    notes.turnedTick = tick;
    notes.flipped = flipped;
    notes.turning = false;
  }
  notes.upper = shade;
}

function decide(
  notes: Notes,
  { fatWarning }: PiecePercept,
  piece: number,
  goal: number,
  tick: number,
): Command[] {
  const ticksDown = tick - notes.turnedTick;
  // A turn that the lid got in the way of is tried again.
  if (notes.done || (notes.turning && ticksDown < 2 * TICKS_BETWEEN_TURNS)) return [];
  const lower = notes.lower + notes.perTick * (ticksDown + REACTION_TICKS);
  const seared = lower >= goal || fatWarning;
  if (seared && notes.upper >= goal - CLOSE_ENOUGH) {
    notes.done = true;
    return [{ type: 'grill.side', piece, side: 'right' }];
  }
  if (ticksDown < (seared ? REACTION_TICKS : TICKS_BETWEEN_TURNS)) return [];
  notes.turning = true;
  return [{ type: 'grill.flip', piece }];
}

/** Ends with every piece on the cool side. */
export function* searPieces(browning: number): Script {
  let percept = yield* look();
  const allNotes = percept.grill!.pieces.map(({ flipped }): Notes => ({
    flipped,
    upper: 0,
    lower: 0,
    turnedTick: percept.tick,
    perTick: 0,
    turning: false,
    done: false,
  }));
  while (percept.grill!.pieces.some(({ side }) => side === 'left')) {
    const { tick, grill } = percept;
    percept = yield grill!.pieces.flatMap((piece, index) => {
      note(allNotes[index]!, piece, tick);
      return decide(allNotes[index]!, piece, index, browning - STILL_TO_COME, tick);
    });
  }
}
