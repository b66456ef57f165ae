// The chain under the torch: trigger → flame → a spot that moves → heat map → melt → brown.
import { celsius } from '../../heat/core.ts';
import { circle, GRID_MIDDLE } from '../../math/geometry.ts';
import { seedFor } from '../../math/random.ts';
import type { CommandFor } from '../commands.ts';
import { cookJob, shapeJobs } from '../cooking.ts';
import { cuesOf, NO_CUES } from '../cues.ts';
import { exposeJob, scaledPlacement } from '../heat-map.ts';
import { pointOf } from '../place.ts';
import { donenessIn, type Readings, type Watch, watchCooking } from '../readings.ts';
import { newBurner, stepBurner } from '../sources/burner.ts';
import { FULL_OUTPUT } from '../sources/source.ts';
import { splashJob } from '../splash.ts';
import type { SurfaceAllocator, Surroundings } from '../station.ts';
import { newDish, stepDish } from './dish.ts';
import { SUGAR_RADIUS, type TorchSetup, type TorchState } from './state.ts';

/** The glass throws heat back on the sugar beside it, so that loses none. */
const NO_RIM = { rimHeat: 1, rimWidth: 1 };
/** Sugar gives off its smell while a flame is on it, and hardly at all afterwards. */
const CARAMEL_KELVIN = celsius(160);
const SET_KELVIN = celsius(35);

/** The flame is drawn once, in the middle of its surface, and the sugar is laid under it. */
function exposeSugar({ sugar, element, at }: TorchState, around: Surroundings): void {
  const under = scaledPlacement({ x: false, y: false }, 1, { x: 1 - at.x, y: 1 - at.y });
  around.ops.push({ kernel: 'expose', jobs: [exposeJob(sugar, element, NO_RIM, under)] });
}

export function newTorch(
  setup: TorchSetup,
  nextSurface: SurfaceAllocator,
  around: Surroundings,
): TorchState {
  const { food, flameRadius: radius } = setup;
  const seed = seedFor(around.seed, 'torch');
  const torch: TorchState = {
    sugar: nextSurface(),
    element: nextSurface(),
    ...newBurner(setup.source, seed),
    at: GRID_MIDDLE,
    firing: false,
    bursts: 0,
    dish: newDish(around.env),
    strain: 0,
    strainedPart: 0,
    crack: null,
    doneness: { browning: 0, dryness: food.startDryness, charred: 0 },
    cues: NO_CUES,
  };
  around.ops.push(
    { kernel: 'shape', jobs: shapeJobs([torch.sugar], food, circle(GRID_MIDDLE, SUGAR_RADIUS)) },
    {
      kernel: 'splash',
      jobs: [splashJob(torch.element, { field: 'heat', at: GRID_MIDDLE, radius, amount: 1, seed })],
    },
  );
  exposeSugar(torch, around);
  return torch;
}

export function commandTorch(
  torch: TorchState,
  _: TorchSetup,
  command: CommandFor<'torch'>,
  around: Surroundings,
): void {
  if (command.down && !torch.firing) torch.bursts++;
  torch.firing = command.down;
  torch.at = pointOf(command);
  if (torch.firing || torch.output > 0) exposeSugar(torch, around);
}

export function stepTorch(torch: TorchState, setup: TorchSetup, around: Surroundings): void {
  stepBurner(torch, torch.firing ? FULL_OUTPUT : 0, around);
  const heated = torch.output > 0;
  if (heated)
    around.ops.push({
      kernel: 'cook',
      jobs: [cookJob(torch.sugar, setup.food, around.cooking, torch.output)],
    });
  stepDish(torch, setup, around);
  const cues = cuesOf(torch.doneness, heated ? CARAMEL_KELVIN : SET_KELVIN, heated);
  torch.cues = { ...cues, steam: 0 };
}

export function torchWatches({ sugar }: TorchState): Watch[] {
  return watchCooking(sugar, true);
}

export function senseTorch(torch: TorchState, _: TorchSetup, readings: Readings): void {
  torch.doneness = donenessIn(readings, torch.sugar) ?? torch.doneness;
}
