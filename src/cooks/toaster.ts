import type { ToasterDay } from '../content/day.ts';
import type { Picture } from '../fields/summary.ts';
import { PROBE_DELAY_TICKS } from '../game/schedule.ts';
import { DIAL_START, type SlicePlace } from '../kitchen/toaster/state.ts';
import { look, patchinessOf, pause, type Script, shadeOf, waitUntil } from './script.ts';

const CAREFUL_DIAL = 5;
/** From seeing a shade to the slice being out: the reaction time, half a glance and a hand. */
const LEAD_TICKS = PROBE_DELAY_TICKS + 5;
/** The pace of browning is judged over this many glances. */
const GLANCES_REMEMBERED = 6;
/** The share of the ordered shade at which half of the heat has gone in. */
const HALFWAY = 0.4;
const PATCHY = 0.17;
/** How long golden white toast takes at the dial's first setting. */
const WHITE_TOAST_SECONDS = 10;
const NOTICEABLE_SMOKE = 0.8;

function* untilSliceIs(place: SlicePlace): Script {
  yield* waitUntil(({ toaster }) => toaster?.slicePlace === place);
}

function* load(bread: string, level: number): Script {
  yield [
    { type: 'toaster.load', bread },
    { type: 'toaster.dial', level },
  ];
  yield* untilSliceIs('slot');
}

function* pushDown(): Script {
  yield [{ type: 'toaster.lever', down: true }];
}

function* pop(): Script {
  yield [{ type: 'toaster.lever', down: false }];
  yield* untilSliceIs('plate');
}

/** Watches through the glass until the slice will be at `shade` by the time it could be out. */
function* watchFor(shade: number): Script<Picture> {
  const seen: { tick: number; shade: number }[] = [];
  for (;;) {
    const { tick, toaster } = yield* look();
    if (!toaster?.picture) continue;
    const now = { tick, shade: shadeOf(toaster.picture) };
    const earlier = seen.at(-GLANCES_REMEMBERED) ?? seen[0];
    const perTick = earlier ? (now.shade - earlier.shade) / (now.tick - earlier.tick) : 0;
    if (now.shade + perTick * LEAD_TICKS >= shade) return toaster.picture;
    seen.push(now);
  }
}

export function* carefulToast({ order }: ToasterDay): Script {
  yield* load(order.bread, CAREFUL_DIAL);
  yield* pushDown();
  if (patchinessOf(yield* watchFor(order.browning * HALFWAY)) > PATCHY) {
    yield* pop();
    yield [{ type: 'toaster.turn' }, { type: 'toaster.putBack' }];
    yield* untilSliceIs('slot');
    yield* pushDown();
  }
  yield* watchFor(order.browning);
  yield* pop();
}

export function* carelessToast({ order, mistake }: ToasterDay): Script {
  yield* load(order.bread, DIAL_START);
  yield* pushDown();
  if (mistake === 'timesItLikeWhite') {
    yield* pause(WHITE_TOAST_SECONDS);
  } else {
    yield* waitUntil(({ toaster }) => (toaster?.cues.smoke ?? 0) >= NOTICEABLE_SMOKE);
  }
  yield* pop();
}
