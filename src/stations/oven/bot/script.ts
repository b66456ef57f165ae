import type { OvenDay } from '../../../content/day.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { TOPPING_TICKS, type TrayPlace } from '../rules/state.ts';
import type { Percept } from '../../../sim/percept.ts';
import { patchinessOf, pause, type Script, shadeOf, waitUntil } from '../../../bots/script.ts';
import { REACTION_TICKS, walkAway, watchFor } from '../../../bots/watching.ts';

const ROASTING_DIAL = 8;
/** The share of the ordered shade at which half of the heat has gone in. */
const HALFWAY = 0.38;
const PATCHY = 0.06;

function untilTrayIs(place: TrayPlace): Script<Percept> {
  return waitUntil(({ oven }) => oven?.trayPlace === place);
}

function shadeOnTray({ oven }: Percept): number | null {
  return oven?.picture ? shadeOf(oven.picture) : null;
}

export function* startRoast(level = ROASTING_DIAL): Script {
  yield [
    { type: 'oven.dial', level },
    { type: 'oven.door', open: true },
    { type: 'oven.tray', inside: true },
  ];
  yield* untilTrayIs('oven');
  yield [{ type: 'oven.door', open: false }];
}

function* takeOut(): Script {
  yield [
    { type: 'oven.door', open: true },
    { type: 'oven.tray', inside: false },
    { type: 'oven.dial', level: 0 },
  ];
  yield* untilTrayIs('bench');
}

/** Roasts what is in the oven as far as halfway, where an uneven tray is turned. */
export function* tendRoast({ order }: OvenDay, willTurn: boolean): Script {
  yield [{ type: 'oven.dial', level: ROASTING_DIAL }];
  const { oven } = yield* watchFor(order.browning * HALFWAY, REACTION_TICKS, shadeOnTray);
  if (willTurn && patchinessOf(oven!.picture!) > PATCHY) {
    yield [{ type: 'oven.door', open: true }, { type: 'oven.turn' }];
    yield* waitUntil((percept) => percept.oven?.doorOpen === true);
    yield [{ type: 'oven.door', open: false }];
  }
}

export function* finishRoast({ order }: OvenDay): Script {
  yield* watchFor(order.browning, REACTION_TICKS, shadeOnTray);
  yield* takeOut();
}

export function* carefulRoast(day: OvenDay, willTurn = true): Script {
  yield* startRoast();
  yield* tendRoast(day, willTurn);
  yield* finishRoast(day);
}

export function* carelessRoast(day: OvenDay): Script {
  if (day.mistake !== 'walksAway') return yield* carefulRoast(day, day.mistake === 'none');
  yield* startRoast();
  yield* walkAway();
  yield* takeOut();
}

export function* topToast(): Script {
  yield [{ type: 'oven.top' }];
  yield* untilTrayIs('onToast');
  yield* pause(TOPPING_TICKS * TICK_SECONDS);
}
