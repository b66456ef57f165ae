// The chain under the torch: trigger → flame → a spot that moves → heat map → melt → brown.
import { celsius } from '../../../heat/core.ts';
import { circle, GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import { seedFor } from '../../../engine/math/random.ts';
import type { CommandFor } from '../../../sim/commands.ts';
import { cookJob, shapeJobs } from '../../../sim/cooking.ts';
import { cuesOf, NO_CUES } from '../../../sim/cues.ts';
import { exposeJob, scaledPlacement } from '../../../sim/sources/pattern.ts';
import { pointOf } from '../../../sim/grid-steps.ts';
import { donenessIn, type Readings, type Watch, watchCooking } from '../../../sim/readings.ts';
import { newBurner, stepBurner } from '../../../sim/sources/burner.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import { splashJob } from '../../../sim/splash.ts';
import type { SurfaceAllocator, TickContext } from '../../../sim/station.ts';
import { newDish, stepDish } from './dish.ts';
import { SUGAR_RADIUS, type TorchSetup, type TorchState } from './state.ts';

/** The glass throws heat back on the sugar beside it, so that loses none. */
const NO_RIM = { rimHeat: 1, rimWidth: 1 };
/** Sugar gives off its smell while a flame is on it, and hardly at all afterwards. */
const CARAMEL_KELVIN = celsius(160);
const SET_KELVIN = celsius(35);

/** The flame is drawn once, in the middle of its surface, and the sugar is laid under it. */
function exposeSugar({ sugar, element, at }: TorchState, context: TickContext): void {
  const under = scaledPlacement({ x: false, y: false }, 1, { x: 1 - at.x, y: 1 - at.y });
  context.ops.push({ kernel: 'expose', jobs: [exposeJob(sugar, element, NO_RIM, under)] });
}

export function newTorch(
  setup: TorchSetup,
  nextSurface: SurfaceAllocator,
  context: TickContext,
): TorchState {
  const { food, flameRadius: radius } = setup;
  const seed = seedFor(context.seed, 'torch');
  const torch: TorchState = {
    sugar: nextSurface(),
    element: nextSurface(),
    ...newBurner(setup.source, seed),
    at: GRID_MIDDLE,
    firing: false,
    bursts: 0,
    dish: newDish(context.env),
    strain: 0,
    strainedPart: 0,
    crack: null,
    doneness: { browning: 0, dryness: food.startDryness, charred: 0 },
    cues: NO_CUES,
  };
  context.ops.push(
    { kernel: 'shape', jobs: shapeJobs([torch.sugar], food, circle(GRID_MIDDLE, SUGAR_RADIUS)) },
    {
      kernel: 'splash',
      jobs: [splashJob(torch.element, { field: 'heat', at: GRID_MIDDLE, radius, amount: 1, seed })],
    },
  );
  exposeSugar(torch, context);
  return torch;
}

export function commandTorch(
  torch: TorchState,
  _: TorchSetup,
  command: CommandFor<'torch'>,
  context: TickContext,
): void {
  if (command.down && !torch.firing) torch.bursts++;
  torch.firing = command.down;
  torch.at = pointOf(command);
  if (torch.firing || torch.output > 0) exposeSugar(torch, context);
}

export function stepTorch(torch: TorchState, setup: TorchSetup, context: TickContext): void {
  stepBurner(torch, torch.firing ? FULL_OUTPUT : 0, context);
  const heated = torch.output > 0;
  if (heated)
    context.ops.push({
      kernel: 'cook',
      jobs: [cookJob(torch.sugar, setup.food, context.cooking, torch.output)],
    });
  stepDish(torch, setup, context);
  const cues = cuesOf(torch.doneness, heated ? CARAMEL_KELVIN : SET_KELVIN, heated);
  torch.cues = { ...cues, steam: 0 };
}

export function torchWatches({ sugar }: TorchState): Watch[] {
  return watchCooking(sugar, true);
}

export function senseTorch(torch: TorchState, _: TorchSetup, readings: Readings): void {
  torch.doneness = donenessIn(readings, torch.sugar) ?? torch.doneness;
}
