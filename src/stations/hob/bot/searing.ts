// Cooks something on both sides, when only the upper one can be seen and the middle not at all.
import { look, minding, type Script, waitUntil } from '../../../bots/script.ts';
import { noteTurn, REACTION_TICKS, shadeBeneath, type Underside } from '../../../bots/watching.ts';
import { slideTo } from '../../../game/carrying.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import { flipsSeen, itemsSeen, shadeSeen } from '../../../sim/glances.ts';
import { is } from '../../../sim/items/food.ts';
import type { Percept } from '../../../sim/percept.ts';
import { GENTLE, gentleDialFor } from '../prompts/signs.ts';
import {
  dial,
  type Dish,
  feeling,
  hobIn,
  isOver,
  isReady,
  lift,
  overtime,
  until,
  whenever,
} from './hands.ts';

const TICKS_BETWEEN_TURNS = secondsToTicks(2);
/** Sweet bread that is already dry can burn unseen in the time that meat takes to colour. */
const BREAD_HASTE = 3;
/** A morning's cook has other things to do, and leaves each side this much longer while it dries. */
const BUSY_DELAY = 2.2;
const LONGEST_BETWEEN_TOSSES = secondsToTicks(3.5);
/** The upper side goes on browning a little, so each is stopped this far short. */
const STILL_TO_COME = 0.025;
/** A pan that is turned down goes on searing for about so long, though a slow sear stops this much sooner. */
const COASTING = { ticks: secondsToTicks(0.7), less: 0.03 };
/** The side that was down at the last look is this much browner by the next. */
const TOSSED_LEAD = 0.04;
/** A middle may go this many degrees over for the sake of the colour. */
const DEGREES_SPARE = 5;
/** Brown butter makes anything darker than this. */
const BASTED_SHADE = 0.42;
const DODGE_GRIDS = 0.12;

/** All that the cook keeps in mind. */
interface Notes extends Underside {
  wantsBaste: boolean;
  /** Whether the pan has been turned since the food last was. */
  panTurned: boolean;
  dodgedTick: number;
}

const shadeOf = (dish: Dish, percept: Percept): number => shadeSeen(dish, percept) ?? 0;

/** Looks, and meanwhile dodges spitting fat, bastes at noisette, and turns the pan. */
function* mind(dish: Dish, notes: Notes): Script<Percept> {
  const percept = yield* look();
  const { fatWarning, butter } = hobIn(percept);
  if (fatWarning && percept.tick - notes.dodgedTick > 2 * REACTION_TICKS) {
    notes.dodgedTick = percept.tick;
    const isRight = itemsSeen(dish, percept).some(({ at }) => at.x > 0.5);
    const x = 0.5 + (isRight ? -DODGE_GRIDS : DODGE_GRIDS);
    yield itemsSeen(dish, percept).map(({ id, at }) => slideTo(id, { x, y: at.y }));
  } else if (notes.wantsBaste && butter === 'noisette') {
    notes.wantsBaste = false;
    yield [{ type: 'hob.baste' }];
    // What was seen is out of date now, and the next look will be too.
    return yield* waitUntil(({ tick }) => tick > percept.tick + 2 * REACTION_TICKS);
  } else if (
    dish.wanted.even &&
    !notes.panTurned &&
    percept.tick - notes.turnedTick > TICKS_BETWEEN_TURNS / 2
  ) {
    notes.panTurned = true;
    yield [{ type: 'hob.turn' }];
  }
  return percept;
}

/** Returns the first look at the other side. */
function* turn(dish: Dish, notes: Notes, before: Percept): Script<Percept> {
  let upper = shadeOf(dish, before);
  yield [{ type: 'hob.flip' }];
  for (;;) {
    const now = yield* look();
    if (flipsSeen(dish, now) > flipsSeen(dish, before)) {
      noteTurn(notes, shadeOf(dish, now), upper, now.tick);
      notes.panTurned = false;
      return now;
    }
    upper = shadeOf(dish, now);
  }
}

function* brown(dish: Dish, notes: Notes, browning: number): Script<Percept> {
  const usual = TICKS_BETWEEN_TURNS / (is(dish.food, 'slice') ? BREAD_HASTE : 1);
  for (;;) {
    const percept = yield* mind(dish, notes);
    const betweenTurns = usual * (percept.rail && flipsSeen(dish, percept) < 2 ? BUSY_DELAY : 1);
    const coasting = Math.max(0, notes.perTick * COASTING.ticks - COASTING.less);
    const goal = browning - STILL_TO_COME - (isReady(dish, percept) ? 0 : coasting);
    const upper = shadeOf(dish, percept);
    const ticksDown = percept.tick - notes.turnedTick;
    const lower = shadeBeneath(notes, percept.tick);
    if (isOver(dish, DEGREES_SPARE, percept) || (lower >= goal && upper >= goal - STILL_TO_COME))
      return percept;
    // Until both sides have dried, their pace says little of what is to come.
    const isGuess = flipsSeen(dish, percept) < 2;
    const due =
      ticksDown > betweenTurns && (isGuess || lower > upper || ticksDown > 2 * betweenTurns);
    if (due || (lower >= goal && ticksDown > REACTION_TICKS)) yield* turn(dish, notes, percept);
  }
}

function* toss(dish: Dish, notes: Notes, browning: number): Script<Percept> {
  for (;;) {
    const { tick } = yield* look();
    const ready = yield* waitUntil(
      (now) => hobIn(now).flickering || now.tick - tick > LONGEST_BETWEEN_TOSSES,
    );
    const tossed = yield* turn(dish, notes, ready);
    if (shadeOf(dish, tossed) + notes.lower >= 2 * (browning - TOSSED_LEAD)) return tossed;
  }
}

function* finishInside(dish: Dish, notes: Notes, lifts: boolean): Script {
  // A notch more browns a little, so only every other side gets it.
  const needsMore = gentleDialFor(dish.wanted) > GENTLE.dial;
  yield lifts ? [lift(true), dial(GENTLE.dial)] : [dial(GENTLE.dial)];
  // The pan's last heat goes to the paler side.
  const eased = yield* look();
  if (shadeOf(dish, eased) < shadeBeneath(notes, eased.tick)) yield* turn(dish, notes, eased);
  if (lifts) {
    yield* until(({ glow, shimmer }) => glow <= gentleDialFor(dish.wanted) && shimmer === 0);
    yield [lift(false)];
  }
  for (let percept = yield* look(); !isReady(dish, percept); percept = yield* mind(dish, notes)) {
    if (percept.tick - notes.turnedTick <= TICKS_BETWEEN_TURNS / 2) continue;
    if (needsMore) yield [dial(GENTLE.dial + (flipsSeen(dish, percept) % 2))];
    yield* turn(dish, notes, percept);
  }
}

function* cookBothSides(dish: Dish, lifts: boolean): Script {
  const { browning, basted = false, wokHei } = dish.wanted;
  const first = yield* look();
  const notes: Notes = {
    lower: shadeOf(dish, first),
    turnedTick: first.tick,
    perTick: 0,
    wantsBaste: basted && (browning ?? 1) >= BASTED_SHADE,
    panTurned: false,
    dodgedTick: 0,
  };
  const browned = browning ? yield* (wokHei ? toss : brown)(dish, notes, browning) : first;
  if (!isReady(dish, browned)) yield* finishInside(dish, notes, lifts);
  yield* overtime(dish, first.tick);
}

/** A cook who `lifts` holds the pan off the heat while that comes down. */
export function searWell(dish: Dish, lifts: boolean): Script {
  const freshButter = whenever(({ butter }) => butter === 'burnt', { type: 'hob.butter' });
  return minding(cookBothSides(dish, lifts), [feeling(dish), freshButter]);
}
