import type { ToasterDay } from '../../../content/day.ts';
import { AROMA_BROWNING } from '../../../sim/cues.ts';
import type { Percept } from '../../../sim/percept.ts';
import { DIAL_START, type SlicePlace } from '../rules/state.ts';
import { lerp } from '../../../engine/math/scalar.ts';
import { patchinessOf, pause, type Script, shadeOf, waitUntil } from '../../../bots/script.ts';
import { REACTION_TICKS, walkAway, watchFor } from '../../../bots/watching.ts';

const CAREFUL_DIAL = 5;
/** The share of the ordered shade at which half of the heat has gone in. */
const HALFWAY = 0.36;
const PATCHY = 0.17;
/** A nose runs this far behind the toast, so a cook who goes by smell stops short and looks. */
const SMELL_MARGIN = 0.04;
const CLOSE_ENOUGH = 0.025;
const TOP_UP_SECONDS = 0.6;
/** How long golden white toast takes in each toaster, from cold, at the dial's first setting. */
const WHITE_TOAST_SECONDS: Readonly<Record<ToasterDay['gear'], number>> = {
  glass_toaster: 13,
  quartz_toaster: 10.5,
  cheap_toaster: 13,
};

function untilSliceIs(place: SlicePlace): Script<Percept> {
  return waitUntil(({ toaster }) => toaster?.slicePlace === place);
}

export function* startToast({ order: { bread } }: ToasterDay, level: number): Script {
  yield [
    { type: 'toaster.load', bread },
    { type: 'toaster.dial', level },
  ];
  yield* untilSliceIs('slot');
  yield [{ type: 'toaster.lever', down: true }];
}

function* pop(): Script<Percept> {
  yield [{ type: 'toaster.lever', down: false }];
  return yield* untilSliceIs('plate');
}

function* putBack(turned: boolean): Script {
  if (turned) yield [{ type: 'toaster.turn' }];
  yield [{ type: 'toaster.putBack' }];
  yield* untilSliceIs('slot');
  yield [{ type: 'toaster.lever', down: true }];
}

/** By sight through glass, and otherwise by what an old hand knows that smell to mean. */
function shadeInSlot({ toaster }: Percept): number | null {
  if (toaster?.slicePlace !== 'slot') return null;
  if (toaster.picture) return shadeOf(toaster.picture);
  return toaster.cues.aroma > 0 ? lerp(...AROMA_BROWNING, toaster.cues.aroma) + SMELL_MARGIN : 0;
}

export function* finishToast({ order }: ToasterDay, willTurn: boolean): Script {
  yield [{ type: 'toaster.dial', level: CAREFUL_DIAL }];
  const halfway = (yield* watchFor(order.browning * HALFWAY, REACTION_TICKS, shadeInSlot)).toaster!
    .picture;
  // A closed toaster has to be opened to see how even it is.
  if (willTurn && (!halfway || patchinessOf(halfway) > PATCHY)) {
    const seen = (yield* pop()).toaster!.picture!;
    yield* putBack(patchinessOf(seen) > PATCHY);
  }
  yield* watchFor(order.browning, halfway ? REACTION_TICKS : 0, shadeInSlot);
  while (shadeOf((yield* pop()).toaster!.picture!) < order.browning - CLOSE_ENOUGH) {
    yield* putBack(false);
    yield* pause(TOP_UP_SECONDS);
  }
}

export function* carefulToast(day: ToasterDay, willTurn = true): Script {
  yield* startToast(day, CAREFUL_DIAL);
  yield* finishToast(day, willTurn);
}

export function* carelessToast(day: ToasterDay): Script {
  const { mistake } = day;
  if (mistake === 'none' || mistake === 'neverTurns')
    return yield* carefulToast(day, mistake === 'none');
  yield* startToast(day, DIAL_START);
  yield* mistake === 'timesItLikeWhite' ? pause(WHITE_TOAST_SECONDS[day.gear]) : walkAway();
  yield* pop();
}
