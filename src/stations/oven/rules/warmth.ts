// The oven as a vessel: a lining that trails the source, and loses its heat through an open door.
import {
  addPart,
  boilingPointAt,
  createState,
  HEAT_MATERIALS,
  type HeatState,
  partAt,
  step,
} from '../../../heat/core.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { coolingPace, type Environment } from '../../../sim/sources/environment.ts';
import type { OvenBox, OvenState } from './state.ts';

// The parts of the oven's thermal network.
const LINING = 0;
const FOOD = 1;

const LINING_KILOGRAMS = 1;
const FOOD_KILOGRAMS = 0.3;
const FOOD_SQUARE_METRES = 0.04;
/** The food's surface follows the air around it over about this long. */
const FOOD_LAG_SECONDS = 14;
/** Still air takes heat away at this share of the pace at which the oven gave it. */
const ON_THE_BENCH = 0.5;

export function newOvenHeat(env: Environment): HeatState {
  const heat = createState({ ambient: env.ambientKelvin });
  addPart(heat, { material: HEAT_MATERIALS.steel, mass: LINING_KILOGRAMS, area: 1 });
  addPart(heat, {
    material: HEAT_MATERIALS.tomato,
    mass: FOOD_KILOGRAMS,
    area: FOOD_SQUARE_METRES,
  });
  return heat;
}

export function stepOvenHeat(
  { heat, output, doorOpen, tray }: OvenState,
  box: OvenBox,
  env: Environment,
): void {
  const lining = partAt(heat, LINING);
  const wattsPerKelvin = (LINING_KILOGRAMS * HEAT_MATERIALS.steel.c) / box.lagSeconds;
  lining.power = output * box.kelvinPerOutput * wattsPerKelvin;
  lining.h = wattsPerKelvin * (doorOpen ? box.openDoorLoss * coolingPace(env) : 1);

  const food = partAt(heat, FOOD);
  const inside = tray.place === 'oven';
  // Wet food gets no hotter than boiling water, however hot the air.
  food.ambient = inside ? Math.min(lining.T, boilingPointAt(env.altitudeMetres)) : null;
  const stillAirH =
    (FOOD_KILOGRAMS * HEAT_MATERIALS.tomato.melt!.c) / FOOD_SQUARE_METRES / FOOD_LAG_SECONDS;
  food.h = stillAirH * (inside ? 1 : ON_THE_BENCH * coolingPace(env));
  step(heat, TICK_SECONDS);
}

/** The oven's temperature, put back on the 0..10 scale. */
export function heatInside({ source, output, heat }: OvenState, box: OvenBox): number {
  return source ? Math.max(0, partAt(heat, LINING).T - heat.ambient) / box.kelvinPerOutput : output;
}

export function foodKelvin({ heat }: OvenState): number {
  return partAt(heat, FOOD).T;
}

export function liningKelvin({ heat }: OvenState): number {
  return partAt(heat, LINING).T;
}
