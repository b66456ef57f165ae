// What can be seen, heard and smelt of the vessel, in place of a thermometer.
import { lerp, mean, progress } from '../../../engine/math/scalar.ts';
import { celsius } from '../../../heat/core.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { thickestSmoke } from '../../../sim/cues.ts';
import { sidesOf } from '../../../sim/items/item.ts';
import type { Scene, TickContext } from '../../../sim/state.ts';
import { through } from '../../../sim/tuning.ts';
import { type HobSetup, type HobState, panOf } from './state.ts';
import { itemsOnTheHeat, mediumKelvin, scorchingAt } from './vessel.ts';

const SIMMER_KELVIN = { from: celsius(60), to: celsius(100) };
const SIMMER_BUBBLING = 0.3;
const ROLLING_BOIL_WATTS = 1200;
const SIZZLE_KELVIN = { from: celsius(100), to: celsius(200) };
/** A vessel filled to the brim still has this much room, in centimetres. */
const LEAST_HEADROOM = 0.5;

/** How hard food roars in a pan that is too hot for it, 0..1. */
export function scorching(hob: HobState, setup: HobSetup, scene: Scene): number {
  const isEmpty = itemsOnTheHeat(hob, scene).length === 0;
  return isEmpty ? 0 : Math.min(scorchingAt(mediumKelvin(hob, setup), setup.tuning), 1);
}

function stepFoam(hob: HobState, setup: HobSetup, steamWatts: number, context: TickContext): void {
  const { wall, medium, held } = panOf(hob, setup);
  const { wattsPerCentimetre, underLid, lagSeconds, spillPerSecond } = setup.tuning.foam;
  const headroom = Math.max(wall - medium.depth * held, LEAST_HEADROOM);
  const height = (steamWatts / wattsPerCentimetre) * (hob.lidOn ? underLid : 1);
  const wasOver = hob.foam === 1;
  hob.foam = Math.min(lerp(hob.foam, Math.min(height / headroom, 2), TICK_SECONDS / lagSeconds), 1);
  if (hob.foam < 1) return;
  hob.spilt = Math.min(hob.spilt + spillPerSecond * TICK_SECONDS, 1);
  if (!wasOver) context.events.push({ kind: 'boiledOver' });
}

export function stepSigns(
  hob: HobState,
  setup: HobSetup,
  steamWatts: number,
  context: TickContext,
): void {
  const { heat, butter, smoke: smokeOf } = setup.tuning;
  const { medium, held } = panOf(hob, setup);
  const kelvin = mediumKelvin(hob, setup);
  stepFoam(hob, setup, steamWatts, context);
  hob.shimmer = through(hob.level, heat.shimmerLevel) - through(hob.level, heat.pastPeakLevel);

  const isWater = held > 0 && medium.touch === 'water';
  const boil = lerp(
    progress(steamWatts, 0, ROLLING_BOIL_WATTS),
    through(kelvin, SIMMER_KELVIN),
    SIMMER_BUBBLING,
  );
  const wetness = itemsOnTheHeat(hob, context).map(
    (item) => 1 - item.doneness[sidesOf(item)[1]].dryness / 2,
  );
  hob.bubbling = isWater ? boil : through(kelvin, SIZZLE_KELVIN) * mean(wetness);

  const smoke = thickestSmoke({
    'hob.butter':
      kelvin > SIZZLE_KELVIN.from
        ? smokeOf.butter * through(hob.butter?.dose ?? 0, butter.smokingDose)
        : 0,
    'hob.oil': held > 0 && medium.smokingKelvin ? through(kelvin, medium.smokingKelvin) : 0,
    'hob.scorching': smokeOf.scorching * scorching(hob, setup, context),
    'hob.flare': smokeOf.flare * hob.fat.flare,
  });
  hob.cues = { steam: isWater ? boil : 0, aroma: 0, ...smoke };
}
