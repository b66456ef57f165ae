import { TICKS_PER_SECOND } from '../sim/clock.ts';
import { isAlarmRinging } from '../sim/sources/environment.ts';
import type { KitchenSetup, KitchenState } from '../sim/state.ts';
import { roomCues } from '../sim/stations.ts';

/** Less than this of a cue, of smoke or of a source's 0 to 10 cannot be seen. */
const UNSEEN = 0.01;

/** Whether anything in a kitchen moves by itself as time passes, apart from its fields. */
export function isAstir(kitchen: KitchenState, setup: KitchenSetup): boolean {
  const { env, tick, toaster, oven, hob, torch, knife } = kitchen;
  const { steam, aroma, smoke } = roomCues(kitchen);
  const heats = [
    toaster?.output,
    oven?.output,
    oven?.dial,
    hob?.output,
    hob?.dial,
    hob?.level,
    torch?.output,
  ];
  const sandEndTick =
    (hob?.glassTick ?? -Infinity) + (setup.hob?.glassSeconds ?? 0) * TICKS_PER_SECOND;
  return (
    // Out of doors there is always a wind.
    !env.indoors ||
    [steam, aroma, smoke, env.smoke, ...heats].some((level = 0) => level > UNSEEN) ||
    isAlarmRinging(env) ||
    // Water and oil ripple even when cold.
    Boolean(setup.hob?.medium.liquid) ||
    tick < sandEndTick ||
    knife?.down === true
  );
}
