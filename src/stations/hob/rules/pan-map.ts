// The heat that comes through the vessel, and the food's share of it where it lies.
import type { Point } from '../../../engine/math/geometry.ts';
import { seedFor } from '../../../engine/math/random.ts';
import { exposeJob, type HeatPattern, scaledPlacement } from '../../../sim/sources/pattern.ts';
import { patternOps } from '../../../sim/sources/burner.ts';
import { splashJob } from '../../../sim/splash.ts';
import type { TickContext } from '../../../sim/state.ts';
import type { HobSetup } from './setup.ts';
import type { HobState } from './state.ts';
import { holdsLiquid, unevennessLeft } from './vessel.ts';

/** A vessel adds nothing to a pattern but what it does to its source's hot spots. */
const FLAT: HeatPattern = {
  strength: 0.92,
  bands: 0,
  bandDepth: 0,
  blotches: 7,
  blotchDepth: 0.05,
  lip: 1,
  pastLip: 1,
  rimHeat: 1,
  rimWidth: 0.05,
};
const FLARE_RADIUS = 0.13;
const FLARE_HEAT = 2;

/** From the vessel's grid to the hob's, which does not turn with it. */
function overHob({ turned }: HobState, { x, y }: Point): Point {
  return turned ? { x: 1 - x, y: 1 - y } : { x, y };
}

export function exposeFood(hob: HobState, setup: HobSetup, context: TickContext): void {
  const mirrored = { x: hob.food.flipped !== hob.turned, y: hob.turned };
  const at = scaledPlacement(mirrored, setup.food.size, overHob(hob, hob.food.at));
  context.ops.push({
    kernel: 'expose',
    jobs: hob.faces.map((face) => exposeJob(face, hob.element, FLAT, at)),
  });
}

export function drawPanMap(hob: HobState, setup: HobSetup, context: TickContext): void {
  const vessel = setup.vessels[hob.vessel]!;
  const seed = seedFor(context.seed, 'hob');
  // A liquid stirs itself, and is the same heat all through.
  const through = holdsLiquid(hob.heat)
    ? { unevenness: 0, rimLoss: 0, tilt: 0 }
    : { unevenness: unevennessLeft(vessel), rimLoss: vessel.rimLoss, tilt: vessel.tilt };
  context.ops.push(...patternOps(hob, [hob.element], FLAT, seed, through));
  if (hob.fat.flare > 0) {
    const flare = {
      field: 'heat',
      at: overHob(hob, hob.fat.at),
      radius: FLARE_RADIUS,
      amount: FLARE_HEAT,
      seed,
    } as const;
    context.ops.push({ kernel: 'splash', jobs: [splashJob(hob.element, flare)] });
  }
  exposeFood(hob, setup, context);
}
