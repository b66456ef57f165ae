// Past a point food renders fat. Over fierce heat that spits, and then flares again and again.
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { foodOf, type Item, sidesOf } from '../../../sim/items/item.ts';
import type { TickContext } from '../../../sim/state.ts';
import { through } from '../../../sim/tuning.ts';
import { DRIP_SPITS_FROM, type GrillSetup, type GrillState, type Spot } from '../state.ts';

export function bareSpot({ id }: Item): Spot {
  return { item: id, heat: 0, drip: 0, flare: 0 };
}

/** Under an item that is not on the grate there is no heat and no fat. */
export function spotUnder(item: Item, { spots }: GrillState): Spot {
  return spots.find((spot) => spot.item === item.id) ?? bareSpot(item);
}

export function isSpitting({ drip }: Spot): boolean {
  return drip >= DRIP_SPITS_FROM;
}

export function flareUp(grill: GrillState, spot: Spot, context: TickContext): void {
  spot.flare = 1;
  grill.flares++;
  context.events.push({ kind: 'flared' });
}

/** `drive` puts the bed's heat on the 0..10 scale. */
export function stepDrip(
  grill: GrillState,
  { tuning: { flares } }: GrillSetup,
  item: Item,
  drive: number,
  context: TickContext,
): void {
  const [spot, food] = [spotUnder(item, grill), foodOf(item, context)];
  const wasSpitting = isSpitting(spot);
  const fierceness = through(spot.heat * drive, flares.level);
  const renders = item.doneness[sidesOf(item)[1]].browning > food.rendersFrom;
  // The lid starves flames of air.
  const gathers = renders && fierceness > 0 && !grill.lidOn;
  const pace = gathers ? food.drip * fierceness : -1 / flares.drainsSeconds;
  spot.drip = Math.max(0, spot.drip + TICK_SECONDS * pace);
  spot.flare = grill.lidOn ? 0 : Math.max(0, spot.flare - TICK_SECONDS / flares.seconds);
  if (!wasSpitting && isSpitting(spot)) context.events.push({ kind: 'fatSpits' });
  if (spot.drip < 1) return;
  spot.drip = DRIP_SPITS_FROM;
  flareUp(grill, spot, context);
}
