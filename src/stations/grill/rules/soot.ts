// Whatever burns dirtily blackens the food beside it, and makes it bitter.
import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import { seedFor } from '../../../engine/math/random.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { addToHistory, countOf, foodOf, type Item, sidesOf } from '../../../sim/items/item.ts';
import { stainOn } from '../../../sim/items/making.ts';
import { baseOf, PLATE } from '../../../sim/items/slot.ts';
import { splashJob } from '../../../sim/splash.ts';
import type { Scene, TickContext } from '../../../sim/state.ts';
import { through } from '../../../sim/tuning.ts';
import { BOARD, GRATE, type GrillSetup, type GrillState } from '../state.ts';
import { spotUnder } from './drip.ts';
import { secondsOf } from './history.ts';

export const SOOT_CAUSES = ['grease', 'towel', 'trapped', 'water'] as const;
export type SootCause = (typeof SOOT_CAUSES)[number];

const SETTLING_TICKS = 12;
/** Wide enough to reach all of a face, in its grid's widths. */
const SMUDGE_RADIUS = 0.9;

export function sootFrom(cause: SootCause, item: Item): number {
  return countOf(item, `soot.${cause}`);
}

export function isSooted(item: Item): boolean {
  return SOOT_CAUSES.some((cause) => sootFrom(cause, item) > 0);
}

export function itemsByTheFire(scene: Scene): Item[] {
  return scene.kitchen.items.filter((item) =>
    [BOARD, GRATE, PLATE].includes(baseOf(item, scene).slot),
  );
}

export function blacken(item: Item, cause: SootCause, amount: number, context: TickContext): void {
  const stain = amount > 0 ? stainOn(item, sidesOf(item)[0], context) : null;
  if (stain === null) return;
  const seed = seedFor(item.seed, 'soot');
  const smudge = { at: GRID_MIDDLE, radius: SMUDGE_RADIUS, amount, ceiling: 1, seed };
  context.ops.push({
    kernel: 'splash',
    jobs: [splashJob(stain, { ...smudge, field: 'bitterness' })],
  });
  addToHistory(item, `soot.${cause}`, amount);
}

/** How thickly fat smoulders under the lid, 0..1. Only food that lies over the fire drips on it. */
function trappedSmoke(
  grill: GrillState,
  { tuning }: GrillSetup,
  item: Item,
  drive: number,
  scene: Scene,
): number {
  const hasDripped = secondsOf(item, 'overFireCovered') > tuning.soot.drippingSeconds;
  if (!grill.lidOn || !hasDripped || foodOf(item, scene).drip === 0) return 0;
  return through(spotUnder(item, grill).heat * drive, tuning.soot.trappedLevel);
}

/** The lid keeps none of it off, since the bowl draws its air from beside the towel. */
export function shedSoot(
  grill: GrillState,
  setup: GrillSetup,
  drive: number,
  context: TickContext,
): void {
  if (context.tick % SETTLING_TICKS !== 0) return;
  const { soot } = setup.tuning;
  const seconds = SETTLING_TICKS * TICK_SECONDS;
  for (const item of itemsByTheFire(context)) {
    const trapped = trappedSmoke(grill, setup, item, drive, context);
    blacken(item, 'grease', soot.grease * grill.grease.flame * seconds, context);
    blacken(item, 'towel', soot.towel * (grill.towel?.flame ?? 0) * seconds, context);
    blacken(item, 'trapped', soot.trapped * trapped * seconds, context);
  }
}
