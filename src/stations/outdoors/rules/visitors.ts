// The gull, who comes for a smell, and the neighbour, who comes for smoke.
import { lerp } from '../../../engine/math/scalar.ts';
import { isUnderWay, TICK_SECONDS } from '../../../sim/clock.ts';
import { addToHistory, BITTEN, type Item } from '../../../sim/items/item.ts';
import { slotsIn } from '../../../sim/items/slot.ts';
import { roomCues } from '../../../sim/kitchen.ts';
import type { TickContext } from '../../../sim/state.ts';
import { through } from '../../../sim/tuning.ts';
import { NEIGHBOUR_VIEWS } from '../lines.ts';
import { type Gull, GULL_TICKS, type GullPlace, type Neighbour, OUTDOOR_TICKS } from '../state.ts';
import type { OutdoorsTuning } from '../tuning.ts';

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

/** The strongest smell first. Food that has just been turned may not smell for a moment. */
function tastiestFirst({ kitchen }: TickContext): Item[] {
  return kitchen.items
    .filter(({ cues, cooked }) => cues.aroma > 0 || Object.keys(cooked).length > 0)
    .toSorted((first, second) => second.cues.aroma - first.cues.aroma);
}

function bite(gull: Gull, context: TickContext): void {
  const slots = slotsIn(context);
  const prey = tastiestFirst(context).find(({ slot }) => !slots.get(slot)?.closed);
  if (!prey) return;
  gull.bites++;
  gull.show.fed = true;
  addToHistory(prey, BITTEN);
  context.events.push({ kind: 'gullStole' });
}

export function stepGull(gull: Gull, tuning: OutdoorsTuning['gull'], context: TickContext): void {
  const { tick, events } = context;
  if (tick - gull.sinceTick < GULL_TICKS[gull.place]) return;
  switch (gull.place) {
    case 'away':
      if (roomCues(context).aroma < tuning.faintestAroma || gull.bites >= tuning.mostBites) return;
      gull.show.prey = tastiestFirst(context)[0]?.id ?? null;
      events.push({ kind: 'gullCried' });
      return fly(gull, 'circling', tick);
    case 'circling':
      return fly(gull, 'diving', tick);
    case 'diving':
      bite(gull, context);
      return fly(gull, 'leaving', tick);
    case 'leaving':
      gull.show.fed = false;
      return fly(gull, 'away', tick);
  }
}

export function stepNeighbour(
  neighbour: Neighbour,
  { smoke, lagSeconds, speaksFrom }: OutdoorsTuning['neighbour'],
  context: TickContext,
): void {
  const { tick, events } = context;
  const drawn = through(roomCues(context).smoke, smoke);
  neighbour.interest = lerp(neighbour.interest, drawn, TICK_SECONDS / lagSeconds);
  const hasJustSpoken = isUnderWay(neighbour.remarkTick, TICKS_BETWEEN_REMARKS, tick);
  if (neighbour.interest < speaksFrom || hasJustSpoken) return;
  neighbour.remarkTick = tick;
  // He starts again when he has run out.
  const text = NEIGHBOUR_VIEWS[neighbour.remarks++ % NEIGHBOUR_VIEWS.length];
  events.push({ kind: 'neighbourSpoke', text });
}
