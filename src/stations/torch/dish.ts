// A glass dish as a thermal network. Each part is held by its neighbours, so heat is stress.
import { distanceBetween, type Point } from '../../engine/math/geometry.ts';
import {
  addPart,
  createState,
  type HeatState,
  join,
  partAt,
  step,
  stressOf,
} from '../../heat/core.ts';
import { TICK_SECONDS } from '../../sim/clock.ts';
import { crackOf, DISH_RADIUS, RIM_PARTS } from '../../sim/items/dish.ts';
import type { Item } from '../../sim/items/item.ts';
import { FULL_OUTPUT } from '../../sim/sources/source.ts';
import type { TickContext } from '../../sim/state.ts';
import { through } from '../../sim/tuning.ts';
import type { TorchSetup, TorchState } from './state.ts';
import type { TorchTuning } from './tuning.ts';

const FLOOR = RIM_PARTS;
const PASCALS_PER_MEGAPASCAL = 1e6;

const DIAGONAL = Math.sqrt(0.5);
const HALF_TURN = [
  [1, 0],
  [DIAGONAL, DIAGONAL],
  [0, 1],
  [-DIAGONAL, DIAGONAL],
] as const;
const RIM_POINTS: readonly Point[] = [DISH_RADIUS, -DISH_RADIUS].flatMap((radius) =>
  HALF_TURN.map(([x, y]) => ({ x: 0.5 + radius * x, y: 0.5 + radius * y })),
);

export function newDish(
  { rim, base, linkWattsPerKelvin }: TorchTuning['dish'],
  { env, setup }: TickContext,
): HeatState {
  const dish = createState({ ambient: env.ambientKelvin });
  for (const size of [...RIM_POINTS.map(() => rim), base])
    addPart(dish, { material: setup.materials.glass, area: 1, held: true, ...size });
  for (let part = 0; part < RIM_PARTS; part++) join(dish, part, FLOOR, linkWattsPerKelvin);
  return dish;
}

export function stepDish(
  torch: TorchState,
  { tuning }: TorchSetup,
  item: Item,
  context: TickContext,
): void {
  const { dish } = torch;
  const watts = (tuning.dishWatts * torch.output) / FULL_OUTPUT;
  RIM_POINTS.forEach((point, part) => {
    partAt(dish, part).power =
      watts * (1 - through(distanceBetween(point, torch.at) / tuning.flameRadius, tuning.reach));
  });
  partAt(dish, FLOOR).power = watts * tuning.throughCustard;
  step(dish, TICK_SECONDS);

  // A crack has let the stress out.
  if (crackOf(item)) return void (torch.strain = 0);
  const stresses = dish.parts.map((part) => Math.abs(stressOf(part)));
  const worst = Math.max(...stresses);
  const wasTicking = torch.strain >= tuning.ticksFrom;
  torch.strain = Math.min(worst / context.setup.materials.glass.sigmaMax, 1);
  torch.strainedPart = stresses.indexOf(worst);
  if (!wasTicking && torch.strain >= tuning.ticksFrom) context.events.push({ kind: 'glassTicked' });
  if (!partAt(dish, torch.strainedPart).overstressed) return;
  const crack = {
    crackTick: context.tick,
    crackPart: torch.strainedPart,
    crackMegapascals: worst / PASCALS_PER_MEGAPASCAL,
  };
  Object.assign(item.history, crack);
  context.events.push({ kind: 'cracked' });
}
