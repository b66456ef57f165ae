// The glass dish as a thermal network. Each part is held by its neighbours, so heat is stress.
import {
  addPart,
  createState,
  HEAT_MATERIALS,
  type HeatState,
  join,
  partAt,
  step,
  stressOf,
} from '../../../heat/core.ts';
import { distanceBetween, type Point } from '../../../engine/math/geometry.ts';
import { progress } from '../../../engine/math/scalar.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import type { Environment } from '../../../sim/sources/environment.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import type { TickContext } from '../../../sim/station.ts';
import {
  GLASS_TICKS_FROM,
  RIM_PARTS,
  SUGAR_RADIUS,
  type TorchSetup,
  type TorchState,
} from './state.ts';

const { glass } = HEAT_MATERIALS;
const FLOOR = RIM_PARTS;
const RIM = { mass: 0.0033, h: 0.55 };
const BASE = { mass: 0.02, h: 0.25 };
const LINK_WATTS_PER_KELVIN = 0.02;
/** The custard passes this share of the flame down to the floor. */
const THROUGH_CUSTARD = 0.6;
/** A part of the rim feels the whole flame within the first of these many flame radii, and none past the second. */
const REACH_RADII = [0.75, 1.5] as const;
const PASCALS_PER_MEGAPASCAL = 1e6;

const DIAGONAL = Math.sqrt(0.5);
const HALF_TURN = [
  [1, 0],
  [DIAGONAL, DIAGONAL],
  [0, 1],
  [-DIAGONAL, DIAGONAL],
] as const;
const RIM_POINTS: readonly Point[] = [SUGAR_RADIUS, -SUGAR_RADIUS].flatMap((radius) =>
  HALF_TURN.map(([x, y]) => ({ x: 0.5 + radius * x, y: 0.5 + radius * y })),
);

export function newDish(env: Environment): HeatState {
  const dish = createState({ ambient: env.ambientKelvin });
  for (const size of [...RIM_POINTS.map(() => RIM), BASE])
    addPart(dish, { material: glass, area: 1, held: true, ...size });
  for (let part = 0; part < RIM_PARTS; part++) join(dish, part, FLOOR, LINK_WATTS_PER_KELVIN);
  return dish;
}

export function stepDish(
  torch: TorchState,
  { dishWatts, flameRadius }: TorchSetup,
  context: TickContext,
): void {
  const { dish } = torch;
  const watts = (dishWatts * torch.output) / FULL_OUTPUT;
  RIM_POINTS.forEach((point, part) => {
    const radii = distanceBetween(point, torch.at) / flameRadius;
    partAt(dish, part).power = watts * (1 - progress(radii, ...REACH_RADII));
  });
  partAt(dish, FLOOR).power = watts * THROUGH_CUSTARD;
  step(dish, TICK_SECONDS);
  // A crack has let the stress out.
  if (torch.crack) return void (torch.strain = 0);

  const stresses = dish.parts.map((part) => Math.abs(stressOf(part)));
  const worst = Math.max(...stresses);
  const wasTicking = torch.strain >= GLASS_TICKS_FROM;
  torch.strain = Math.min(worst / glass.sigmaMax, 1);
  torch.strainedPart = stresses.indexOf(worst);
  if (!wasTicking && torch.strain >= GLASS_TICKS_FROM) context.events.push({ kind: 'glassTicked' });
  if (!partAt(dish, torch.strainedPart).overstressed) return;
  torch.crack = {
    tick: context.tick,
    part: torch.strainedPart,
    megapascals: worst / PASCALS_PER_MEGAPASCAL,
  };
  context.events.push({ kind: 'cracked' });
}
