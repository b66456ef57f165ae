// A hob with more beside it. Whatever is not being looked at is left on a low dial.
import type { Day } from '../content/day.ts';
import { carefulHob } from '../stations/hob/bot/script.ts';
import { finishRoast, startRoast, tendRoast } from '../stations/oven/bot/script.ts';
import type { Script } from './script.ts';
import { finishToast, startToast } from '../stations/toaster/bot/script.ts';

const UNWATCHED_OVEN_DIAL = 4;
const UNWATCHED_TOASTER_DIAL = 2;

export function* carefulBreakfast({ hob, oven, toaster }: Day): Script {
  // Coals cannot be turned down, so a roast over them waits until it can be watched.
  const overCoals = oven?.gear === 'charcoal';
  if (oven && !overCoals) yield* startRoast(UNWATCHED_OVEN_DIAL);
  yield* carefulHob(hob!);
  if (overCoals) yield* startRoast();
  if (oven) yield* tendRoast(oven, true);
  if (toaster) yield* startToast(toaster, UNWATCHED_TOASTER_DIAL);
  if (oven) {
    yield [{ type: 'look', station: 'oven' }];
    yield* finishRoast(oven);
  }
  if (toaster) yield* finishToast(toaster, true);
}
