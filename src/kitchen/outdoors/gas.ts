// A gas flame out of doors: its bottle runs low, and a gust blows it out.
import { lerp, progress } from '../../math/scalar.ts';
import { isUnderWay, TICK_SECONDS } from '../clock.ts';
import { gustFelt } from '../sources/environment.ts';
import { FULL_OUTPUT } from '../sources/source.ts';
import { refuse, type Surroundings } from '../station.ts';
import { type Bottle, BOTTLE_LOW, OUTDOOR_TICKS, type OutdoorsState, type Site } from './state.ts';

/** The share of its flame that a bottle still gives as the last of its gas goes. */
const LAST_GASP = 0.5;

export function swapBottle({ bottle }: OutdoorsState, around: Surroundings): void {
  if (!bottle) return refuse(around, 'There is no gas bottle to change.');
  if (bottle.swapTick !== null) return refuse(around, 'That is the full one.');
  bottle.gas = 1;
  bottle.swapTick = around.tick;
  around.events.push({ kind: 'bottleSwapped' });
}

export function relight(outdoors: OutdoorsState, dial: number, around: Surroundings): void {
  if (outdoors.alight) return;
  if (outdoors.drill && !outdoors.drill.ember)
    return refuse(around, 'There is no ember to light it with.');
  if (dial === 0) return refuse(around, 'Turn the gas on first.');
  outdoors.alight = true;
  outdoors.relightTick = around.tick;
}

/** Returns the share of the flame that the bottle allows. */
function drawGas(
  bottle: Bottle,
  { bottleSeconds }: Site,
  dial: number,
  around: Surroundings,
): number {
  if (bottle.swapTick !== null)
    return Number(!isUnderWay(bottle.swapTick, OUTDOOR_TICKS.swap, around.tick));
  const before = bottle.gas;
  bottle.gas = Math.max(0, before - ((dial / FULL_OUTPUT) * TICK_SECONDS) / bottleSeconds);
  if (before >= BOTTLE_LOW && bottle.gas < BOTTLE_LOW) around.events.push({ kind: 'bottleLow' });
  if (before > 0 && bottle.gas === 0) around.events.push({ kind: 'bottleEmpty' });
  return bottle.gas === 0 ? 0 : lerp(LAST_GASP, 1, progress(bottle.gas, 0, BOTTLE_LOW));
}

export function stepGas(
  outdoors: OutdoorsState,
  site: Site,
  dial: number,
  around: Surroundings,
): void {
  const { env } = around;
  const tooWindy = site.blowsOutFrom > 0 && gustFelt(env) >= site.blowsOutFrom;
  if (outdoors.alight && dial > 0 && tooWindy) {
    outdoors.alight = false;
    outdoors.flameOuts++;
    around.events.push({ kind: 'blownOut' });
  }
  const flow = outdoors.bottle ? drawGas(outdoors.bottle, site, dial, around) : 1;
  env.gasFlow = outdoors.alight ? flow : 0;
}
