// Fat runs from the food to one spot. It spits as a warning, and over a flame it then catches.
import { distanceBetween, type Point } from '../../../engine/math/geometry.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import type { TickContext } from '../../../sim/state.ts';
import type { HobSetup } from './setup.ts';
import { FAT_SPITS_FROM, type HobState } from './state.ts';
import { browningShare, holdsLiquid } from './vessel.ts';

/** Where it gathers from the food's middle, as a share of the food's grid. */
const DRIP: Point = { x: 0.22, y: -0.1 };
/** Food moved further than this, in the vessel's grid widths, has left its pool. */
const CLEAR_OF_POOL = 0.08;
const FLARE_GROWTH_PER_SECOND = 4;
/** How much fat the source feels from a full flare. */
const FLARE_FAT_LOAD = 0.25;

/** The warning: a pool in a hot pan, over a fuel that could light it. */
export function isSpitting({ source, fat, heat }: HobState): boolean {
  return Boolean(source?.profile.flame) && fat.amount >= FAT_SPITS_FROM && browningShare(heat) > 0;
}

export function fatLoad({ fat }: HobState): number {
  return fat.flare * FLARE_FAT_LOAD;
}

/** True when a flare has caught or gone out, so that the heat must be drawn again. */
export function stepFat(hob: HobState, { food }: HobSetup, context: TickContext): boolean {
  const { fat } = hob;
  const before = { spitting: isSpitting(hob), alight: fat.flare > 0 };
  const drip = { x: hob.food.at.x + DRIP.x * food.size, y: hob.food.at.y + DRIP.y * food.size };
  const feeding = hob.food.place === 'vessel' && !holdsLiquid(hob.heat);
  if (!feeding || distanceBetween(drip, fat.at) > CLEAR_OF_POOL) {
    fat.at = drip;
    fat.amount = 0;
  } else {
    fat.amount = Math.min(fat.amount + (food.fat * hob.level * TICK_SECONDS) / FULL_OUTPUT, 1);
  }

  const overFlame = hob.output > 0 && !hob.lifted && !hob.lidOn;
  fat.flare =
    fat.amount === 1 && overFlame && isSpitting(hob)
      ? Math.min(fat.flare + FLARE_GROWTH_PER_SECOND * TICK_SECONDS, 1)
      : 0;
  if (!before.spitting && isSpitting(hob)) {
    context.events.push({ kind: 'fatSpits' });
  }
  if (!before.alight && fat.flare > 0) context.events.push({ kind: 'flared' });
  return before.alight !== fat.flare > 0;
}
