// What the medium does to the food: its faces by the cooking chain, and its inside by the rod.
import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import { celsius } from '../../../heat/core.ts';
import { progress } from '../../../engine/math/scalar.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { cookJob, shapeJobs } from '../../../sim/cooking.ts';
import type { TickContext } from '../../../sim/state.ts';
import {
  type Exposure,
  inAir,
  meanKelvin,
  newInside,
  stepInside,
} from '../../../sim/items/inside.ts';
import { exposeFood } from './pan-map.ts';
import type { HobSetup } from './setup.ts';
import { type FoodPlace, type FoodState, HOB_TICKS, type HobState, upperFace } from './state.ts';
import { browningShare, holdsLiquid, mediumKelvin, scorching } from './vessel.ts';

const FIRMING_KELVIN = [celsius(35), celsius(85)] as const;
const BEADING_KELVIN = [celsius(40), celsius(58)] as const;
const RESTING_SECONDS = 8;
/** In oil cooler than this, steam stops keeping the oil out. */
const CRISP_KELVIN = celsius(160);
/** Salt draws water to the surface: this share of the dryness is left. */
const SALTED_DRYNESS = 0;
/** A lid lifts the air over the food this far toward the vessel's heat. */
const LID_WARMTH = 0.5;

export function newFood({ food }: HobSetup): FoodState {
  const doneness = { browning: 0, dryness: food.startDryness, charred: 0 };
  return {
    place: 'board',
    sinceTick: 0,
    at: GRID_MIDDLE,
    flipped: false,
    flipTick: null,
    flips: 0,
    basteTick: null,
    pokeTick: null,
    helpings: 1,
    salt: null,
    ...newInside(food),
    firmness: 0,
    beads: 0,
    grease: 0,
    breaths: 0,
    nuttyBastes: 0,
    doneness: [doneness, doneness],
  };
}

/** Makes the faces afresh, as the food lies on the board. */
export function cutFood(hob: HobState, setup: HobSetup, context: TickContext): void {
  const { food } = setup;
  const outlines = food.outlines.slice(
    0,
    Math.ceil((food.outlines.length * hob.food.helpings) / food.helpings),
  );
  const startDryness = food.startDryness * (hob.food.salt === 'early' ? SALTED_DRYNESS : 1);
  context.ops.push({
    kernel: 'shape',
    jobs: shapeJobs(hob.faces, { ...food, startDryness }, ...outlines),
  });
  exposeFood(hob, setup, context);
}

export function moveFood(food: FoodState, place: FoodPlace, tick: number): void {
  food.place = place;
  food.sinceTick = tick;
}

function travel(food: FoodState, context: TickContext): void {
  if (food.place !== 'entering' && food.place !== 'leaving') return;
  if (context.tick - food.sinceTick < HOB_TICKS[food.place]) return;
  context.events.push({ kind: food.place === 'entering' ? 'foodIn' : 'landed' });
  moveFood(food, food.place === 'entering' ? 'vessel' : 'resting', context.tick);
}

function exposures(
  hob: HobState,
  { medium }: HobSetup,
  context: TickContext,
): [front: Exposure, back: Exposure] {
  const { ambientKelvin } = context.env;
  if (hob.food.place !== 'vessel') return [inAir(ambientKelvin), inAir(ambientKelvin)];
  const lower = { kelvin: mediumKelvin(hob.heat), h: medium.h };
  const overhead = inAir(
    ambientKelvin + (hob.lidOn ? LID_WARMTH * (lower.kelvin - ambientKelvin) : 0),
  );
  const upper = holdsLiquid(hob.heat) ? lower : overhead;
  return hob.food.flipped ? [lower, upper] : [upper, lower];
}

function cookFaces(hob: HobState, { food, medium }: HobSetup, context: TickContext): void {
  const sugar = food.sugar * (browningShare(hob.heat) + scorching(hob.heat));
  const jobs = hob.faces.map((face) => {
    const share = face === upperFace(hob) ? medium.upperShare : 1;
    return cookJob(face, { ...food, sugar }, context.cooking, hob.level * share);
  });
  context.ops.push({ kernel: 'cook', jobs });
}

export function stepFood(hob: HobState, setup: HobSetup, context: TickContext): void {
  const { food } = hob;
  travel(food, context);
  // It waits on the board as it came from the fridge.
  if (food.place === 'board') return;
  stepInside(food, setup.food, exposures(hob, setup, context));
  food.firmness = Math.max(food.firmness, progress(meanKelvin(food), ...FIRMING_KELVIN));
  if (food.place !== 'vessel') {
    food.beads = Math.max(0, food.beads - TICK_SECONDS / RESTING_SECONDS);
    return;
  }
  if (hob.level > 0) cookFaces(hob, setup, context);
  food.beads = progress(meanKelvin(food), ...BEADING_KELVIN);
  const tooCool = Math.max(0, CRISP_KELVIN - mediumKelvin(hob.heat));
  food.grease = Math.min(1, food.grease + setup.medium.greasiness * tooCool * TICK_SECONDS);
}
