// The vessel and what it holds, as a thermal network. Its lag comes from its mass alone.
import {
  addHeat,
  addPart,
  boiledShare,
  celsius,
  createState,
  HEAT_MATERIALS,
  type HeatState,
  join,
  linkAt,
  partAt,
  setTemperature,
  step,
  waterAtAltitude,
} from '../../../heat/core.ts';
import { progress } from '../../../engine/math/scalar.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { coolingPace, type Environment } from '../../../sim/sources/environment.ts';
import type { Medium, Vessel } from './setup.ts';

// Its parts, and the link by which the food draws heat.
const VESSEL = 0;
const FOOD_SINK = 1;
const LIQUID = 2;
const DRAW = 0;

/** An empty vessel settles this far above the room for each unit of output. */
export const KELVIN_PER_LEVEL = 25;
const LOSS_WATTS_PER_KELVIN = 11.25;
const LIQUID_WATTS_PER_KELVIN = 400;
/** Seconds of the vessel's time in a second of play. */
const TIME_SCALE = 30;
/** Nothing browns below the first of these, which is why nothing browns in water. */
const BROWNING_KELVIN = [celsius(112), celsius(150)] as const;
const SCORCHING_KELVIN = [celsius(200), celsius(270)] as const;
const FULL_SCORCH = 2.2;
const LID_LOSS = 0.6;
/** The heat capacity, in J/K, at which a vessel halves its hob's blotches. */
const SMOOTHING_CAPACITY = 1500;

export interface VesselStep {
  /** What reaches it of the source's output. */
  readonly output: number;
  readonly lidOn: boolean;
  /** How hard the food draws, against the vessel's own loss, and toward what temperature. */
  readonly draw: number;
  readonly foodKelvin: number;
}

/** The share of the medium's depth that a vessel's wall can hold. */
export function heldShare(vessel: Vessel, { liquid, depth }: Medium): number {
  return liquid ? Math.min(vessel.wall / depth, 1) : 0;
}

/** The share of a hob's unevenness that comes through. */
export function unevennessLeft({ kilograms, material }: Vessel): number {
  return SMOOTHING_CAPACITY / (SMOOTHING_CAPACITY + kilograms * HEAT_MATERIALS[material].c);
}

export function newVesselHeat(vessel: Vessel, medium: Medium, env: Environment): HeatState {
  const heat = createState({ ambient: env.ambientKelvin });
  const material = HEAT_MATERIALS[vessel.material];
  addPart(heat, { material, mass: vessel.kilograms, area: 1 });
  addPart(heat, { material, mass: 1, fixed: true });
  const kilograms = medium.kilograms * heldShare(vessel, medium);
  if (kilograms > 0) {
    const liquid =
      medium.liquid === 'water' ? waterAtAltitude(env.altitudeMetres) : HEAT_MATERIALS.canolaOil;
    addPart(heat, { material: liquid, mass: kilograms });
  }
  join(heat, holderOf(heat), FOOD_SINK, 0);
  if (kilograms > 0) join(heat, VESSEL, LIQUID, LIQUID_WATTS_PER_KELVIN);
  return heat;
}

export function holdsLiquid(heat: HeatState): boolean {
  return heat.parts.length > LIQUID;
}

/** The part that the food lies in or on. */
function holderOf(heat: HeatState): number {
  return holdsLiquid(heat) ? LIQUID : VESSEL;
}

export function mediumKelvin(heat: HeatState): number {
  return partAt(heat, holderOf(heat)).T;
}

export function browningShare(heat: HeatState): number {
  return progress(mediumKelvin(heat), ...BROWNING_KELVIN);
}

/** How much faster than its share of the heat a pan browns, once it is past searing. */
export function scorching(heat: HeatState): number {
  return FULL_SCORCH * progress(mediumKelvin(heat), ...SCORCHING_KELVIN);
}

export function coolBy(heat: HeatState, kelvin: number): void {
  setTemperature(heat, holderOf(heat), Math.max(mediumKelvin(heat) - kelvin, heat.ambient));
}

/** Returns the watts that left as steam, which is how hard it boils. */
export function stepVesselHeat(
  heat: HeatState,
  { output, lidOn, draw, foodKelvin }: VesselStep,
  env: Environment,
): number {
  const vessel = partAt(heat, VESSEL);
  vessel.power = output * KELVIN_PER_LEVEL * LOSS_WATTS_PER_KELVIN;
  vessel.h = LOSS_WATTS_PER_KELVIN * (lidOn ? LID_LOSS : coolingPace(env));
  linkAt(heat, DRAW).conductance = draw * LOSS_WATTS_PER_KELVIN;
  setTemperature(heat, FOOD_SINK, foodKelvin);
  const seconds = TICK_SECONDS * TIME_SCALE;
  step(heat, seconds);

  const holder = partAt(heat, holderOf(heat));
  const steamJoules = boiledShare(holder) * holder.mass * (holder.material.boil?.latent ?? 0);
  if (steamJoules > 0) addHeat(heat, holderOf(heat), -steamJoules);
  return steamJoules / seconds;
}
