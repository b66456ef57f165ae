// The gull, who comes for a smell, and the neighbour, who comes for smoke.
import { lerp, progress } from '../../../engine/math/scalar.ts';
import { isUnderWay, TICK_SECONDS } from '../../../sim/clock.ts';
import type { TickContext } from '../../../sim/state.ts';
import { type Gull, GULL_TICKS, type GullPlace, type Neighbour, OUTDOOR_TICKS } from './state.ts';

const FAINTEST_AROMA = 0.05;
/** It has had enough after this many. */
const MOST_BITES = 3;
const INTERESTING_SMOKE = [0.03, 0.25] as const;
const INTEREST_LAG_SECONDS = 1.2;
const SPEAKS_FROM = 0.7;
const TICKS_BETWEEN_REMARKS = 3 * OUTDOOR_TICKS.remark;

function fly(gull: Gull, place: GullPlace, tick: number): void {
  gull.place = place;
  gull.sinceTick = tick;
}

export function isThreatening({ place }: Gull): boolean {
  return place === 'circling' || place === 'diving';
}

export function shoo(gull: Gull, { tick, events }: TickContext): void {
  if (!isThreatening(gull)) return;
  fly(gull, 'leaving', tick);
  events.push({ kind: 'gullShooed' });
}

export function stepGull(
  gull: Gull,
  aroma: number,
  covered: boolean,
  { tick, events }: TickContext,
): void {
  if (tick - gull.sinceTick < GULL_TICKS[gull.place]) return;
  switch (gull.place) {
    case 'away':
      if (aroma < FAINTEST_AROMA || gull.bites >= MOST_BITES) return;
      events.push({ kind: 'gullCried' });
      return fly(gull, 'circling', tick);
    case 'circling':
      return fly(gull, 'diving', tick);
    case 'diving':
      gull.fed = !covered;
      gull.bites += Number(gull.fed);
      if (gull.fed) events.push({ kind: 'gullStole' });
      return fly(gull, 'leaving', tick);
    case 'leaving':
      gull.fed = false;
      return fly(gull, 'away', tick);
  }
}

export function stepNeighbour(
  neighbour: Neighbour,
  smoke: number,
  { tick, events }: TickContext,
): void {
  neighbour.interest = lerp(
    neighbour.interest,
    progress(smoke, ...INTERESTING_SMOKE),
    TICK_SECONDS / INTEREST_LAG_SECONDS,
  );
  if (
    neighbour.interest < SPEAKS_FROM ||
    isUnderWay(neighbour.remarkTick, TICKS_BETWEEN_REMARKS, tick)
  )
    return;
  neighbour.remarkTick = tick;
  events.push({ kind: 'neighbourSpoke', view: neighbour.remarks++ });
}
