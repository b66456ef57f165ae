// What food carries besides its colour: the salt that it holds, and the smoke that a wok lays on it.
import { progress } from '../../../engine/math/scalar.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { addToHistory, countOf, type Item } from '../../../sim/items/item.ts';
import { itemsLyingIn } from '../../../sim/items/slot.ts';
import type { Scene } from '../../../sim/state.ts';
import { slotOf } from './burners.ts';
import { type HobSetup, type HobState, panOf, PEAK_SHIMMER } from './state.ts';

const FLAVOURS = ['salt', 'smokiness'] as const;
type Flavour = (typeof FLAVOURS)[number];

/** As a share of a proper seasoning. */
export const saltOn = (item: Item): number => countOf(item, 'salt');
/** One toss at the flicker lays on 1. */
export const smokinessOf = (item: Item): number => countOf(item, 'smokiness');

export const isSalted = (item: Item): boolean => saltOn(item) >= 1;

export function season(item: Item): void {
  item.history['salt'] = 1;
}

/** Oil that is thrown up in a wok catches, and the more of it the nearer the wok is to its peak. */
export function laySmoke(item: Item, hob: HobState, setup: HobSetup): void {
  if (!panOf(hob, setup).breathes) return;
  const from = PEAK_SHIMMER - setup.tuning.flavours.nearPeakShimmer;
  addToHistory(item, 'smokiness', progress(hob.shimmer, from, PEAK_SHIMMER));
}

/** Leaves it a share of each flavour. */
export function thinFlavours(item: Item, share: number): void {
  const has = (flavour: Flavour): boolean => flavour in item.history;
  for (const flavour of FLAVOURS.filter(has))
    item.history[flavour] = countOf(item, flavour) * share;
}

export function washFlavours(hob: HobState, setup: HobSetup, scene: Scene): void {
  if (panOf(hob, setup).medium.touch !== 'water') return;
  const kept = 1 - setup.tuning.flavours.washedPerSecond * TICK_SECONDS;
  for (const item of itemsLyingIn(slotOf(hob), scene)) thinFlavours(item, kept);
}
