// The chain at the hob: knob → source → vessel → medium → heat map → dry → brown.
import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import { boilingPointAt } from '../../../heat/core.ts';
import { seedFor } from '../../../engine/math/random.ts';
import { mean } from '../../../engine/math/scalar.ts';
import { NO_CUES } from '../../../sim/cues.ts';
import { donenessIn, type Readings, type Watch, watchCooking } from '../../../sim/readings.ts';
import { newBurner, stepBurner } from '../../../sim/sources/burner.ts';
import type { SurfaceAllocator } from '../../../sim/station.ts';
import type { TickContext } from '../../../sim/state.ts';
import { stepButter } from './butter.ts';
import { fatLoad, stepFat } from './fat.ts';
import { cutFood, newFood, stepFood } from './food.ts';
import { meanKelvin } from '../../../sim/items/inside.ts';
import { drawPanMap } from './pan-map.ts';
import type { HobSetup } from './setup.ts';
import { stepSigns } from './signs.ts';
import { facesUpperFirst, type HobState } from './state.ts';
import { KELVIN_PER_LEVEL, mediumKelvin, newVesselHeat, stepVesselHeat } from './vessel.ts';

/** Dry food still draws this share of what wet food does. */
const DRY_DRAW = 0.4;

export function newHob(
  setup: HobSetup,
  nextSurface: SurfaceAllocator,
  context: TickContext,
): HobState {
  const [id, vessel] = Object.entries(setup.vessels)[0]!;
  const hob: HobState = {
    faces: [nextSurface(), nextSurface()],
    element: nextSurface(),
    dial: 0,
    ...newBurner(setup.source, seedFor(context.seed, 'hob source')),
    vessel: id,
    swapTick: null,
    lifted: false,
    liftTick: null,
    turned: false,
    turnTick: null,
    lidOn: false,
    heat: newVesselHeat(vessel, setup.medium, context.env),
    level: 0,
    shimmer: 0,
    bubbling: 0,
    foam: 0,
    spilt: 0,
    butter: null,
    fat: { at: GRID_MIDDLE, amount: 0, flare: 0 },
    glassTick: null,
    food: newFood(setup),
    cues: NO_CUES,
  };
  drawPanMap(hob, setup, context);
  cutFood(hob, setup, context);
  return hob;
}

/** Wet food holds its surface at the boil at most, and takes its heat at that temperature. */
function stepVessel(hob: HobState, setup: HobSetup, context: TickContext): number {
  const { food, lidOn } = hob;
  const dryness = mean(food.doneness.map((side) => side.dryness));
  const draw =
    food.place === 'vessel' ? setup.food.draw * food.helpings * (1 - (1 - DRY_DRAW) * dryness) : 0;
  const foodKelvin = Math.min(meanKelvin(food), boilingPointAt(context.env.altitudeMetres));
  const steamWatts = stepVesselHeat(
    hob.heat,
    { output: hob.lifted ? 0 : hob.output, lidOn, draw, foodKelvin },
    context.env,
  );
  hob.level = Math.max(0, mediumKelvin(hob.heat) - context.env.ambientKelvin) / KELVIN_PER_LEVEL;
  return steamWatts;
}

export function stepHob(hob: HobState, setup: HobSetup, context: TickContext): void {
  context.env.vesselFerrous = setup.vessels[hob.vessel]!.ferrous;
  const blown = stepBurner(hob, hob.dial, context, fatLoad(hob));
  const steamWatts = stepVessel(hob, setup, context);
  if (hob.butter) stepButter(hob.butter, hob.level, hob.food.place === 'vessel', context);
  const flared = stepFat(hob, setup, context);
  if (blown || flared) drawPanMap(hob, setup, context);
  stepFood(hob, setup, context);
  stepSigns(hob, setup, steamWatts, context);
}

export function hobWatches(hob: HobState): Watch[] {
  const [upper, lower] = facesUpperFirst(hob);
  return [...watchCooking(upper, true), ...watchCooking(lower, false)];
}

export function senseHob({ food, faces }: HobState, _: HobSetup, readings: Readings): void {
  food.doneness = [
    donenessIn(readings, faces[0]) ?? food.doneness[0],
    donenessIn(readings, faces[1]) ?? food.doneness[1],
  ];
}
