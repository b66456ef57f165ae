// A gas flame out of doors: its bottle runs low, and a gust blows it out.
import { lerp, progress } from '../../../engine/math/scalar.ts';
import { isUnderWay, TICK_SECONDS } from '../../../sim/clock.ts';
import { gustFelt } from '../../../sim/sources/environment.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import { refuse } from '../../../sim/events.ts';
import { type TickContext } from '../../../sim/state.ts';
import { type Bottle, BOTTLE_LOW, OUTDOOR_TICKS, type OutdoorsState, type Site } from './state.ts';

/** The share of its flame that a bottle still gives as the last of its gas goes. */
const LAST_GASP = 0.5;

export function swapBottle({ bottle }: OutdoorsState, context: TickContext): void {
  if (!bottle) return refuse(context, 'There is no gas bottle to change.');
  if (bottle.swapTick !== null) return refuse(context, 'That is the full one.');
  bottle.gas = 1;
  bottle.swapTick = context.tick;
  context.events.push({ kind: 'bottleSwapped' });
}

export function relight(outdoors: OutdoorsState, dial: number, context: TickContext): void {
  if (outdoors.alight) return;
  if (outdoors.drill && !outdoors.drill.ember)
    return refuse(context, 'There is no ember to light it with.');
  if (dial === 0) return refuse(context, 'Turn the gas on first.');
  outdoors.alight = true;
  outdoors.relightTick = context.tick;
}

/** Returns the share of the flame that the bottle allows. */
function drawGas(
  bottle: Bottle,
  { bottleSeconds }: Site,
  dial: number,
  context: TickContext,
): number {
  if (bottle.swapTick !== null)
    return Number(!isUnderWay(bottle.swapTick, OUTDOOR_TICKS.swap, context.tick));
  const before = bottle.gas;
  bottle.gas = Math.max(0, before - ((dial / FULL_OUTPUT) * TICK_SECONDS) / bottleSeconds);
  if (before >= BOTTLE_LOW && bottle.gas < BOTTLE_LOW) context.events.push({ kind: 'bottleLow' });
  if (before > 0 && bottle.gas === 0) context.events.push({ kind: 'bottleEmpty' });
  return bottle.gas === 0 ? 0 : lerp(LAST_GASP, 1, progress(bottle.gas, 0, BOTTLE_LOW));
}

export function stepGas(
  outdoors: OutdoorsState,
  site: Site,
  dial: number,
  context: TickContext,
): void {
  const { env } = context;
  const tooWindy = site.blowsOutFrom > 0 && gustFelt(env) >= site.blowsOutFrom;
  if (outdoors.alight && dial > 0 && tooWindy) {
    outdoors.alight = false;
    outdoors.flameOuts++;
    context.events.push({ kind: 'blownOut' });
  }
  const flow = outdoors.bottle ? drawGas(outdoors.bottle, site, dial, context) : 1;
  env.gasFlow = outdoors.alight ? flow : 0;
}
