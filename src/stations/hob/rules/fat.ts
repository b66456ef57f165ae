// Fat runs from the food to one spot. It spits as a warning, and over a flame it then catches.
import { distanceBetween, type Point } from '../../../engine/math/geometry.ts';
import { sum } from '../../../engine/math/scalar.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { sizeOn } from '../../../sim/items/floor.ts';
import { foodOf, type Item } from '../../../sim/items/item.ts';
import { itemsLyingIn } from '../../../sim/items/slot.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import type { TickContext } from '../../../sim/state.ts';
import { slotOf } from './burners.ts';
import { type HobSetup, type HobState, panOf } from './state.ts';
import { browningShare } from './vessel.ts';

/** Where it gathers from the middle of the fattest item, as a share of that one's grid. */
const DRIP: Point = { x: 0.22, y: -0.1 };

/** The warning: a pool in a hot pan, over a fuel that could light it. */
export function isSpitting(hob: HobState, setup: HobSetup): boolean {
  const isDeep = hob.fat.amount >= setup.tuning.fat.spitsFrom;
  return isDeep && Boolean(setup.source?.flame) && browningShare(hob, setup) > 0;
}

/** True when a flare has caught or gone out, so that the heat must be drawn again. */
export function stepFat(hob: HobState, setup: HobSetup, context: TickContext): boolean {
  const { fat } = hob;
  const { clearGrids, flarePerSecond } = setup.tuning.fat;
  const { floor, held } = panOf(hob, setup);
  const before = { spitting: isSpitting(hob, setup), alight: fat.flare > 0 };
  const fatOf = (item: Item): number => foodOf(item, context).fat;
  const items = held > 0 ? [] : itemsLyingIn(slotOf(hob), context);
  const [fattest] = items.toSorted((first, second) => fatOf(second) - fatOf(first));
  const size = fattest ? sizeOn(floor, foodOf(fattest, context)) : 0;
  const drip = fattest && { x: fattest.at.x + DRIP.x * size, y: fattest.at.y + DRIP.y * size };
  if (!drip || fat.amount === 0 || distanceBetween(drip, fat.at) > clearGrids) {
    fat.at = drip ?? fat.at;
    fat.amount = 0;
  }
  fat.amount = Math.min(
    fat.amount + (sum(items.map(fatOf)) * hob.level * TICK_SECONDS) / FULL_OUTPUT,
    1,
  );

  const spitting = isSpitting(hob, setup);
  const catches = spitting && fat.amount === 1 && hob.output > 0 && !hob.lifted;
  fat.flare = catches ? Math.min(fat.flare + flarePerSecond * TICK_SECONDS, 1) : 0;
  if (spitting && !before.spitting) context.events.push({ kind: 'fatSpits' });
  if (catches && !before.alight) context.events.push({ kind: 'flared' });
  return before.alight !== fat.flare > 0;
}
