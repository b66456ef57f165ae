import type { HobDay } from '../../../content/day.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import type { Command } from '../../../sim/commands.ts';
import type { HobPercept } from '../rules/percept.ts';
import { MOST_HELPINGS } from '../rules/state.ts';
import { look, pause, type Script, shadeOf, waitUntil, within } from '../../../bots/script.ts';
import { searWell } from './searing.ts';
import { REACTION_TICKS, watchFor } from '../../../bots/watching.ts';

const FULL_DIAL = 10;
const SEARING_DIAL = 7;
const SIMMERING_DIAL = 5;
const FRYING_DIAL = 9;
const BOILING = 0.5;
const OIL_IS_READY = 0.55;
/** Butter is left to foam this long, so that it browns while the food is in. */
const FOAMING_SECONDS = 1.5;
const LONGEST_BETWEEN_TOSSES = secondsToTicks(3.5);
/** The side that was down at the last look is this much browner by the next. */
const TOSSED_LEAD = 0.04;
/** After this long, whatever there is goes to the judge. */
const PATIENCE_SECONDS = 150;
const LISTENING_SECONDS = 0.6;
const DISTRACTED_SECONDS = 14;

const dial = (level: number): Command => ({ type: 'hob.dial', level });

function* untilHob(condition: (hob: HobPercept) => boolean): Script {
  yield* waitUntil(({ hob }) => condition(hob!));
}

function* putIn(): Script {
  yield [{ type: 'hob.food', inside: true }];
  yield* untilHob(({ foodPlace }) => foodPlace === 'vessel');
}

function* takeOut(): Script {
  yield [{ type: 'hob.food', inside: false }, dial(0)];
  yield* untilHob(({ foodPlace }) => foodPlace === 'resting' || foodPlace === 'board');
}

/** Lights the hob, and tries each pan in turn until it stops beeping. */
function* light({ vessels }: HobDay, level: number): Script {
  yield [dial(level)];
  for (const vessel of vessels.slice(1)) {
    yield* pause(LISTENING_SECONDS);
    if (!(yield* look()).hob!.refusing) return;
    yield [{ type: 'hob.swap', vessel }];
  }
}

function* heatPan(day: HobDay, level: number): Script {
  yield* light(day, level);
  if (day.order.basted) {
    yield [{ type: 'hob.butter' }];
    yield* untilHob(({ butter }) => butter === 'foaming');
    yield* pause(FOAMING_SECONDS);
  } else {
    yield* untilHob(({ shimmer }) => shimmer >= OIL_IS_READY);
  }
}

function* boil(day: HobDay, attentive: boolean): Script {
  yield* light(day, FULL_DIAL);
  yield [{ type: 'hob.lid', on: attentive || day.mistake !== 'ignoresTheWeather' }];
  const boiling = untilHob(({ bubbling }) => bubbling >= BOILING);
  yield* attentive ? boiling : within(DISTRACTED_SECONDS, boiling);
  yield [
    { type: 'hob.lid', on: false },
    dial(attentive ? SIMMERING_DIAL : FULL_DIAL),
    { type: 'hob.food', inside: true },
    { type: 'hob.glass' },
  ];
  yield* untilHob(({ foodPlace }) => foodPlace === 'vessel');
  yield* untilHob(({ sand }) => sand !== 'running');
  if (!attentive) yield* pause(DISTRACTED_SECONDS);
}

function* fry(day: HobDay, patient: boolean): Script {
  yield [{ type: 'hob.helpings', count: patient ? day.order.helpings : MOST_HELPINGS }];
  yield* light(day, patient ? FRYING_DIAL : SEARING_DIAL);
  if (patient) yield* untilHob(({ shimmer }) => shimmer >= OIL_IS_READY);
  yield* putIn();
  yield* watchFor(day.order.browning ?? 0, REACTION_TICKS, ({ hob }) => shadeOf(hob!.picture!));
}

function* stirFry(day: HobDay): Script {
  yield* heatPan(day, FULL_DIAL);
  yield* putIn();
  const shades = [0, 0];
  while (shades[0]! + shades[1]! < 2 * ((day.order.browning ?? 0) - TOSSED_LEAD)) {
    const { tick, hob } = yield* look();
    yield* waitUntil((now) => now.hob!.flickering || now.tick - tick > LONGEST_BETWEEN_TOSSES);
    yield [{ type: 'hob.flip' }];
    const tossed = (yield* waitUntil((now) => now.hob!.flips > hob!.flips)).hob!;
    shades[tossed.flips % 2] = shadeOf(tossed.picture!);
  }
}

function* cookWell(day: HobDay): Script {
  if (day.medium === 'water') return yield* boil(day, true);
  if (day.medium === 'oil') return yield* fry(day, true);
  if (day.order.wokHei) return yield* stirFry(day);
  yield* heatPan(day, SEARING_DIAL);
  yield* putIn();
  yield* searWell(day.order);
}

export function* carefulHob(day: HobDay): Script {
  yield* within(PATIENCE_SECONDS, cookWell(day));
  yield* takeOut();
  if (day.order.salted) yield [{ type: 'hob.salt' }];
  if (day.order.rested) yield* untilHob(({ beads }) => beads === 0);
}

function* cookBadly(day: HobDay): Script {
  if (day.medium === 'water') return yield* boil(day, false);
  if (day.medium === 'oil') return yield* fry(day, false);
  if (day.mistake === 'ignoresTheBeep') {
    yield [dial(SEARING_DIAL), { type: 'hob.butter' }];
    yield* putIn();
    return yield* pause(DISTRACTED_SECONDS);
  }
  if (day.mistake === 'ignoresTheWeather' || day.mistake === 'ignoresTheGull') {
    yield* within(DISTRACTED_SECONDS, heatPan(day, SEARING_DIAL));
    yield* putIn();
    return yield* searWell({ ...day.order, even: false });
  }
  const trusting = day.mistake === 'trustsTheDial';
  yield* heatPan(day, trusting ? SEARING_DIAL : FULL_DIAL);
  yield* putIn();
  if (trusting) {
    yield* searWell(day.order);
    yield [dial(0)];
  }
  yield* pause(DISTRACTED_SECONDS);
}

export function* carelessHob(day: HobDay): Script {
  yield* within(PATIENCE_SECONDS, cookBadly(day));
  yield* takeOut();
}
