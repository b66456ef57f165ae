// A gas flame out of doors: its bottle runs low, and a gust blows it out.
import { lerp, progress, sum } from '../../../engine/math/scalar.ts';
import { isUnderWay, TICK_SECONDS } from '../../../sim/clock.ts';
import { gustFelt, type Site } from '../../../sim/sources/environment.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import { refuse } from '../../../sim/events.ts';
import type { Flame, Scene, TickContext } from '../../../sim/state.ts';
import { stationsIn } from '../../../sim/station.ts';
import { type Bottle, BOTTLE_LOW, OUTDOOR_TICKS, type OutdoorsState } from '../state.ts';

/** Of every station that burns gas. */
export function flamesIn(scene: Scene): Flame[] {
  return stationsIn(scene).flatMap(({ rules, state, setup }) => rules.flame?.(state, setup) ?? []);
}

/** All their dials together. */
export function gasDemand(scene: Scene): number {
  return sum(flamesIn(scene).map(({ gasDial }) => gasDial));
}

export function swapBottle({ bottle }: OutdoorsState, context: TickContext): void {
  if (!bottle) return refuse(context, 'There is no gas bottle to change.');
  if (bottle.swapTick !== null) return refuse(context, 'That is the full one.');
  bottle.gas = 1;
  bottle.swapTick = context.tick;
  context.events.push({ kind: 'bottleSwapped' });
}

export function relight(outdoors: OutdoorsState, context: TickContext): void {
  if (outdoors.alight) return;
  if (outdoors.drill && !outdoors.drill.ember)
    return refuse(context, 'There is no ember to light it with.');
  if (gasDemand(context) === 0) return refuse(context, 'Turn the gas on first.');
  outdoors.alight = true;
  outdoors.show.relightTick = context.tick;
}

/** Returns the share of the flame that the bottle allows. */
function drawGas(
  bottle: Bottle,
  { bottleSeconds }: Site,
  lastGasp: number,
  context: TickContext,
): number {
  if (bottle.swapTick !== null)
    return Number(!isUnderWay(bottle.swapTick, OUTDOOR_TICKS.swap, context.tick));
  const dial = gasDemand(context);
  const before = bottle.gas;
  bottle.gas = Math.max(0, before - ((dial / FULL_OUTPUT) * TICK_SECONDS) / bottleSeconds);
  if (before >= BOTTLE_LOW && bottle.gas < BOTTLE_LOW) context.events.push({ kind: 'bottleLow' });
  if (before > 0 && bottle.gas === 0) context.events.push({ kind: 'bottleEmpty' });
  return bottle.gas === 0 ? 0 : lerp(lastGasp, 1, progress(bottle.gas, 0, BOTTLE_LOW));
}

export function stepGas(
  outdoors: OutdoorsState,
  site: Site,
  lastGasp: number,
  context: TickContext,
): void {
  const { env } = context;
  const burning = flamesIn(context).filter(({ gasDial }) => gasDial > 0);
  const tooWindy = site.blowsOutFrom > 0 && gustFelt(env) >= site.blowsOutFrom;
  if (outdoors.alight && tooWindy && burning.some(({ covered }) => !covered)) {
    outdoors.alight = false;
    context.events.push({ kind: 'blownOut' });
  }
  const flow = outdoors.bottle ? drawGas(outdoors.bottle, site, lastGasp, context) : 1;
  // With every dial off, the only gas flame is one that brings its own, such as a torch's.
  env.gasFlow = burning.length === 0 ? 1 : flow * Number(outdoors.alight);
}
