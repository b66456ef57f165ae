// A slice's temperature: one part of a thermal network, which the elements warm and the air cools.
import {
  addPart,
  boilingPointAt,
  createState,
  HEAT_MATERIALS,
  type HeatState,
  meltedShare,
  partAt,
  step,
} from '../../../heat/core.ts';
import { progress } from '../../../engine/math/scalar.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { coolingPace, type Environment } from '../../../sim/sources/environment.ts';

export interface SliceThermals {
  readonly kilograms: number;
  readonly squareMetres: number;
  /** To still air, in W/m²K. Radiation comes on top. */
  readonly h: number;
  /** What the slice takes in for each unit of the toaster's output. */
  readonly wattsPerOutput: number;
  /** Seconds of the slice's time in a second of play. */
  readonly timeScale: number;
}

const SLICE = 0;
const BOILING_BAND_KELVIN = 8;

export function newSliceHeat(thermals: SliceThermals, kelvin: number, env: Environment): HeatState {
  const heat = createState({ ambient: env.ambientKelvin });
  addPart(heat, {
    material: HEAT_MATERIALS.bread,
    mass: thermals.kilograms,
    T: kelvin,
    area: thermals.squareMetres,
    radiates: true,
  });
  return heat;
}

export function stepSliceHeat(
  heat: HeatState,
  thermals: SliceThermals,
  output: number,
  env: Environment,
): void {
  const slice = partAt(heat, SLICE);
  // Near the boil, the heat leaves again as steam.
  const boiling = boilingPointAt(env.altitudeMetres);
  const kept = progress(slice.T, boiling + BOILING_BAND_KELVIN, boiling - BOILING_BAND_KELVIN);
  slice.power = output * thermals.wattsPerOutput * kept;
  slice.h = thermals.h * coolingPace(env);
  step(heat, TICK_SECONDS * thermals.timeScale);
}

export function sliceKelvin(heat: HeatState): number {
  return partAt(heat, SLICE).T;
}

/** Ice takes all the heat that reaches it, so only this share of a slice can cook. */
export function thawedShare(heat: HeatState): number {
  return meltedShare(partAt(heat, SLICE));
}
