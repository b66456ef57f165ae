// What can be seen, heard and smelt of the vessel, in place of a thermometer.
import { celsius } from '../../../heat/core.ts';
import { lerp, progress } from '../../../engine/math/scalar.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { cuesOf } from '../../../sim/cues.ts';
import type { TickContext } from '../../../sim/state.ts';
import { butterSmoke } from './butter.ts';
import type { HobSetup } from './setup.ts';
import { facesUpperFirst, type HobState } from './state.ts';
import { heldShare, holdsLiquid, mediumKelvin, scorching } from './vessel.ts';

/** A shimmer builds over the first pair of levels, and gives way to smoke over the second. */
const SHIMMER_LEVELS = [4, 8.75] as const;
const PAST_PEAK_LEVELS = [8.75, 10.5] as const;
const SIMMER_KELVIN = [celsius(60), celsius(100)] as const;
const SIMMER_BUBBLING = 0.3;
const ROLLING_BOIL_WATTS = 1200;
const SIZZLE_KELVIN = [celsius(100), celsius(200)] as const;
const OIL_SMOKE_KELVIN = [celsius(236), celsius(290)] as const;
const SCORCHING_SMOKE = 0.35;
const FLARE_SMOKE = 0.6;

/** Foam stands a centimetre high for this many watts of steam. */
const FOAM_WATTS_PER_CENTIMETRE = 260;
const LID_FOAM = 2;
const FOAM_LAG_SECONDS = 5;
/** A vessel filled to the brim still has this much room, in centimetres. */
const LEAST_HEADROOM = 0.5;
const SPILL_PER_SECOND = 0.03;

function stepFoam(
  hob: HobState,
  { vessels, medium }: HobSetup,
  steamWatts: number,
  context: TickContext,
): void {
  const vessel = vessels[hob.vessel]!;
  const headroom = Math.max(vessel.wall - medium.depth * heldShare(vessel, medium), LEAST_HEADROOM);
  const height = (steamWatts / FOAM_WATTS_PER_CENTIMETRE) * (hob.lidOn ? LID_FOAM : 1);
  const wasOver = hob.foam === 1;
  hob.foam = Math.min(
    lerp(hob.foam, Math.min(height / headroom, 2), TICK_SECONDS / FOAM_LAG_SECONDS),
    1,
  );
  if (hob.foam < 1) return;
  hob.spilt = Math.min(hob.spilt + SPILL_PER_SECOND * TICK_SECONDS, 1);
  if (!wasOver) context.events.push({ kind: 'boiledOver' });
}

export function stepSigns(
  hob: HobState,
  setup: HobSetup,
  steamWatts: number,
  context: TickContext,
): void {
  const { food, level } = hob;
  const kelvin = mediumKelvin(hob.heat);
  const liquid = holdsLiquid(hob.heat) ? setup.medium.liquid : null;
  const cooking = food.place === 'vessel';
  const lower = food.doneness[hob.faces.indexOf(facesUpperFirst(hob)[1])]!;
  stepFoam(hob, setup, steamWatts, context);

  hob.shimmer = progress(level, ...SHIMMER_LEVELS) - progress(level, ...PAST_PEAK_LEVELS);
  const boil =
    SIMMER_BUBBLING * progress(kelvin, ...SIMMER_KELVIN) +
    (1 - SIMMER_BUBBLING) * progress(steamWatts, 0, ROLLING_BOIL_WATTS);
  const sizzle = cooking ? progress(kelvin, ...SIZZLE_KELVIN) * (1 - lower.dryness / 2) : 0;
  hob.bubbling = liquid === 'water' ? boil : sizzle;

  const fromFood = cuesOf(
    lower,
    cooking ? kelvin : food.peaks[0]! * Number(food.beads > 0),
    cooking,
  );
  const hotButter = kelvin > SIZZLE_KELVIN[0] ? butterSmoke(hob.butter) : 0;
  const hotOil = liquid === 'canolaOil' ? progress(kelvin, ...OIL_SMOKE_KELVIN) : 0;
  const scorched = cooking ? SCORCHING_SMOKE * Math.min(scorching(hob.heat), 1) : 0;
  hob.cues = {
    steam: Math.max(fromFood.steam, liquid === 'water' ? boil : 0),
    aroma: fromFood.aroma,
    smoke: Math.max(fromFood.smoke, hotButter, hotOil, scorched, FLARE_SMOKE * hob.fat.flare),
  };
}
