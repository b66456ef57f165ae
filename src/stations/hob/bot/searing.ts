// Cooks something on both sides, when only the upper one can be seen and the middle not at all.
import type { HobDay } from '../../../content/day.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import { foodMove } from '../../../sim/commands.ts';
import type { Percept } from '../../../sim/percept.ts';
import { lerp } from '../../../engine/math/scalar.ts';
import { look, type Script, shadeOf, waitUntil } from '../../../bots/script.ts';
import { REACTION_TICKS } from '../../../bots/watching.ts';

type Order = HobDay['order'];

const TICKS_BETWEEN_TURNS = secondsToTicks(2);
/** The upper side goes on browning a little, so each is stopped this far short. */
const STILL_TO_COME = 0.025;
/** A pan that is lifted goes on searing for this much more. */
const COASTING = 0.04;
const GENTLE_DIAL = 3;
const DODGE_GRIDS = 0.12;
/** The feel of a piece whose middle will come to rest at these °C, raw and well done. */
const FELT_CELSIUS = [33, 83] as const;

/** All that the cook keeps in mind. */
interface Notes {
  /** The lower side's shade when it went down, the tick at which it did, and its pace last time. */
  lower: number;
  turnedTick: number;
  perTick: number;
  basted: boolean;
  /** Whether the pan has been turned since the food last was. */
  panTurned: boolean;
  dodgedTick: number;
  firmness: number;
}

/** Looks, and meanwhile dodges spitting fat, bastes at noisette, and feels the food. */
function* mind({ basted, core, even }: Order, notes: Notes): Script<Percept> {
  const percept = yield* look();
  const { firmness, fatWarning, foodX, butter } = percept.hob!;
  notes.firmness = firmness ?? notes.firmness;
  if (fatWarning && percept.tick - notes.dodgedTick > 2 * REACTION_TICKS) {
    notes.dodgedTick = percept.tick;
    yield [foodMove({ x: 0.5 + (foodX > 0.5 ? -DODGE_GRIDS : DODGE_GRIDS), y: 0.5 })];
  } else if (basted && !notes.basted && butter === 'noisette') {
    notes.basted = true;
    yield [{ type: 'hob.baste' }];
    // What was seen is out of date now, and the next look will be too.
    return yield* waitUntil(({ tick }) => tick > percept.tick + 2 * REACTION_TICKS);
  } else if (
    even &&
    !notes.panTurned &&
    percept.tick - notes.turnedTick > TICKS_BETWEEN_TURNS / 2
  ) {
    notes.panTurned = true;
    yield [{ type: 'hob.turn' }];
  } else if (core !== undefined && firmness === null) {
    yield [{ type: 'hob.poke' }];
  }
  return percept;
}

function* turn(notes: Notes, { hob }: Percept): Script {
  let upper = shadeOf(hob!.picture!);
  yield [{ type: 'hob.flip' }];
  for (;;) {
    const now = yield* look();
    const shade = shadeOf(now.hob!.picture!);
    if (now.hob!.flips > hob!.flips) {
      notes.perTick = (shade - notes.lower) / (now.tick - notes.turnedTick);
      notes.lower = upper;
      notes.turnedTick = now.tick;
      notes.panTurned = false;
      return;
    }
    upper = shade;
  }
}

export function* searWell(order: Order): Script {
  const { browning = 0, core } = order;
  const goal = browning - STILL_TO_COME - (core === undefined ? 0 : COASTING);
  const notes: Notes = {
    lower: 0,
    turnedTick: (yield* look()).tick,
    perTick: 0,
    basted: false,
    panTurned: false,
    dodgedTick: 0,
    firmness: 0,
  };
  const isFirm = (): boolean => core !== undefined && lerp(...FELT_CELSIUS, notes.firmness) >= core;

  while (!isFirm()) {
    const percept = yield* mind(order, notes);
    const upper = shadeOf(percept.hob!.picture!);
    const ticksDown = percept.tick - notes.turnedTick;
    const lower = notes.lower + notes.perTick * (ticksDown + REACTION_TICKS);
    if (lower >= goal && upper >= goal - STILL_TO_COME) break;
    const due =
      ticksDown > TICKS_BETWEEN_TURNS && (lower > upper || ticksDown > 2 * TICKS_BETWEEN_TURNS);
    if (due || (lower >= goal && ticksDown > REACTION_TICKS)) yield* turn(notes, percept);
  }
  if (core === undefined) return;

  yield [
    { type: 'hob.dial', level: GENTLE_DIAL },
    { type: 'hob.lift', up: true },
  ];
  yield* waitUntil(({ hob }) => hob!.glow <= GENTLE_DIAL);
  yield [{ type: 'hob.lift', up: false }];
  while (!isFirm()) {
    const percept = yield* mind(order, notes);
    if (percept.tick - notes.turnedTick > TICKS_BETWEEN_TURNS / 2) yield* turn(notes, percept);
  }
}
