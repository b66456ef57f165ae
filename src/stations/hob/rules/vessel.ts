// The vessel and what it holds, as a thermal network. Its lag comes from its mass alone.
import { mean, sum } from '../../../engine/math/scalar.ts';
import {
  addHeat,
  addPart,
  boiledShare,
  boilingPointAt,
  createState,
  type HeatState,
  join,
  linkAt,
  partAt,
  setTemperature,
  step,
  waterAtAltitude,
} from '../../../heat/core.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { meanKelvin } from '../../../sim/items/inside.ts';
import { foodOf, type Item } from '../../../sim/items/item.ts';
import { isInCup } from '../../../sim/items/liquid.ts';
import { itemsLyingIn } from '../../../sim/items/slot.ts';
import { coolingPace } from '../../../sim/sources/environment.ts';
import type { Scene, TickContext } from '../../../sim/state.ts';
import { through } from '../../../sim/tuning.ts';
import type { HobTuning } from '../tuning.ts';
import type { Medium } from '../vessels.ts';
import { slotOf } from './burners.ts';
import { type HobSetup, type HobState, type Pan, panOf } from './state.ts';

// Its parts.
const VESSEL = 0;
const FOOD_SINK = 1;
const FILLING = 2;

/** Batter that is still in the ladle is over the pan, and not yet in it. */
export function itemsOnTheHeat(hob: HobState, scene: Scene): Item[] {
  return itemsLyingIn(slotOf(hob), scene).filter((item) => !isInCup(item, foodOf(item, scene)));
}

/** The food lies in the liquid, if there is any, and otherwise on the vessel. */
function holderIn({ held }: Pan): number {
  return held > 0 ? FILLING : VESSEL;
}

/** Puts a medium in at the room's temperature, in place of any that is there. */
export function fill(
  heat: HeatState,
  medium: Medium,
  share: number,
  tuning: HobTuning,
  { env, setup: { materials } }: TickContext,
): void {
  const mass = medium.kilograms * share;
  if (!medium.material || mass === 0) return;
  if (heat.parts.length > FILLING) return void setTemperature(heat, FILLING, heat.ambient);
  const boils = medium.touch === 'water';
  const material = boils
    ? waterAtAltitude(env.altitudeMetres, materials.bath)
    : materials[medium.material];
  addPart(heat, { material, mass });
  join(heat, VESSEL, FILLING, tuning.heat.mediumWattsPerKelvin * Math.min(medium.kilograms, 1));
}

export function newVesselHeat(pan: Pan, tuning: HobTuning, context: TickContext): HeatState {
  const heat = createState({ ambient: context.env.ambientKelvin });
  const material = context.setup.materials[pan.material];
  addPart(heat, { material, mass: pan.kilograms, area: 1 });
  addPart(heat, { material, mass: 1, fixed: true });
  fill(heat, pan.medium, pan.held, tuning, context);
  join(heat, holderIn(pan), FOOD_SINK, 0);
  return heat;
}

/** The vessel keeps its own heat, and loses that of the butter in it. */
export function emptyVessel(hob: HobState, setup: HobSetup, context: TickContext): void {
  const kelvin = partAt(hob.heat, VESSEL).T;
  hob.heat = newVesselHeat(panOf(hob, setup), setup.tuning, context);
  setTemperature(hob.heat, VESSEL, kelvin);
}

export function mediumKelvin(hob: HobState, setup: HobSetup): number {
  return partAt(hob.heat, holderIn(panOf(hob, setup))).T;
}

/** How much faster than its share of the heat a pan browns, once it is past searing. */
export function scorchingAt(kelvin: number, { heat }: HobTuning): number {
  return heat.fullScorch * through(kelvin, heat.scorchingKelvin);
}

export function browningShare(hob: HobState, setup: HobSetup): number {
  return through(mediumKelvin(hob, setup), setup.tuning.heat.browningKelvin);
}

export function coolVessel({ heat }: HobState, kelvin: number): void {
  setTemperature(heat, VESSEL, Math.max(partAt(heat, VESSEL).T - kelvin, heat.ambient));
}

/** Wet food holds its surface at the boil at most, and takes its heat at that temperature. */
function drawOn(hob: HobState, pan: Pan, { heat: tuning }: HobTuning, scene: Scene): void {
  const { heat } = hob;
  const items = itemsOnTheHeat(hob, scene);
  const drawOf = (item: Item): number => {
    const dryness = mean(item.doneness.map((side) => side.dryness));
    return foodOf(item, scene).draw * item.helpings * (1 - (1 - tuning.dryDraw) * dryness);
  };
  const draw = sum(items.map(drawOf));
  // A liquid's own link was made first.
  linkAt(heat, Number(pan.held > 0)).conductance = draw * tuning.lossWattsPerKelvin;
  if (draw === 0) return;
  const kelvin = sum(items.map((item) => drawOf(item) * meanKelvin(item.inside))) / draw;
  setTemperature(
    heat,
    FOOD_SINK,
    Math.min(kelvin, boilingPointAt(scene.kitchen.env.altitudeMetres)),
  );
}

/** Returns the watts that left as steam, which is how hard it boils. */
export function stepVessel(hob: HobState, setup: HobSetup, scene: Scene): number {
  const { heat, lidOn, lifted } = hob;
  const pan = panOf(hob, setup);
  const { kelvinPerLevel, lossWattsPerKelvin, lidLoss, timeScale } = setup.tuning.heat;
  const vessel = partAt(heat, VESSEL);
  vessel.power = (lifted ? 0 : hob.output) * kelvinPerLevel * lossWattsPerKelvin;
  vessel.h = lossWattsPerKelvin * (lidOn ? lidLoss : coolingPace(scene.kitchen.env));
  drawOn(hob, pan, setup.tuning, scene);
  const seconds = TICK_SECONDS * timeScale;
  step(heat, seconds);

  const index = holderIn(pan);
  const holder = partAt(heat, index);
  const steamJoules = boiledShare(holder) * holder.mass * (holder.material.boil?.latent ?? 0);
  if (steamJoules > 0) addHeat(heat, index, -steamJoules);
  hob.level = Math.max(0, holder.T - heat.ambient) / kelvinPerLevel;
  return steamJoules / seconds;
}
