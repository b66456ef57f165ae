import type { BufferGeometry } from 'three/webgpu';

import type { Food } from '../../sim/items/food.ts';
import { BAKELITE, BEECH, type Finish, satin, STEEL } from '../modelling/finishes.ts';
import { assemble, LAID_FLAT, part, placed, type Triple } from '../modelling/parts.ts';
import { type Corner, ellipsoid, lathe, slab, tray, tube } from '../modelling/shapes.ts';

// Each tool has the middle of its head at the origin, and its handle along +x.

const POLISHED: Finish = { colour: [188, 194, 204], roughness: 0.22, metalness: 0.8 };
const WALNUT = satin([124, 78, 48]);

function grip(finish: Finish, at: Triple, rise: number): BufferGeometry {
  const rivets = [-0.2, 0.2].map((x) => part(ellipsoid([0.022, 0.05, 0.022], 8), STEEL, [x, 0, 0]));
  const scales = part(tray([0.8, 0.09, 0.16], 0.075, 0.035), finish);
  return placed(assemble([scales, ...rivets]), at, [0, 0, rise]);
}

function scoop(radius: number, depth: number): BufferGeometry {
  const profile: Corner[] = [
    [0, 0],
    [radius * 0.8, 0, radius * 0.6],
    [radius, depth, 0.008],
    [radius - 0.025, depth, 0.008],
    [radius * 0.76, 0.02, radius * 0.55],
    [0, 0.02],
  ];
  return lathe(profile, 24);
}

function spatula(): BufferGeometry[] {
  const tines = [-1.5, -0.5, 0.5, 1.5].map((lane) =>
    part(tray([0.6, 0.016, 0.1], 0.01, 0.004), POLISHED, [0, 0, lane * 0.145]),
  );
  const ends = [-0.3, 0.3].map((x) =>
    part(tray([0.18, 0.018, 0.54], 0.06, 0.005), POLISHED, [x, 0, 0]),
  );
  const neck: Triple[] = [
    [0.34, 0, 0],
    [0.5, 0.03, 0],
    [0.66, 0.13, 0],
    [1.05, 0.16, 0],
  ];
  return [
    ...tines,
    ...ends,
    part(tube(neck, 0.028), POLISHED),
    grip(WALNUT, [1.35, 0.14, 0], -0.08),
  ];
}

function tongs(): BufferGeometry[] {
  const arms = [-1, 1].flatMap((side) => {
    const arm = assemble([
      part(tray([1.6, 0.1, 0.045], 0.02, 0.015), POLISHED, [-0.8, 0, 0]),
      part(tray([0.75, 0.12, 0.07], 0.03, 0.025), satin([196, 58, 44]), [-0.55, 0, 0]),
      part(ellipsoid([0.24, 0.09, 0.04], 12), POLISHED, [-1.72, 0, 0]),
    ]);
    return placed(arm, [1.75, 0.06, side * 0.03], [0, side * 0.14, 0]);
  });
  return [...arms, part(ellipsoid([0.08, 0.065, 0.07], 10), POLISHED, [1.75, 0.06, 0])];
}

function bastingSpoon(): BufferGeometry[] {
  const stem: Corner[] = [
    [0.25, -0.03, 0.01],
    [0.8, -0.035],
    [1.4, -0.085, 0.08],
    [1.4, 0.085, 0.08],
    [0.8, 0.035],
    [0.25, 0.03, 0.01],
  ];
  return [
    part(scoop(0.2, 0.085).scale(1.45, 1, 1), POLISHED),
    part(slab(stem, 0.025, 0.008), POLISHED, [0, 0.075, 0], LAID_FLAT),
  ];
}

function ladle(): BufferGeometry[] {
  const stem: Triple[] = [
    [0.34, 0.2, 0],
    [0.46, 0.3, 0],
    [0.7, 0.32, 0],
    [1.1, 0.22, 0],
  ];
  return [
    part(scoop(0.37, 0.23), POLISHED),
    part(tube(stem, 0.028), POLISHED),
    grip(BAKELITE, [1.42, 0.135, 0], -0.25),
  ];
}

function woodenSpoon(): BufferGeometry[] {
  const shaft: Corner[] = [
    [0.035, 0.25],
    [0.045, 0.7, 0.2],
    [0.062, 1.8, 0.05],
    [0, 1.81],
  ];
  return [
    part(scoop(0.22, 0.07).scale(1.4, 1, 1), BEECH),
    part(lathe(shaft, 12), BEECH, [0, 0.05, 0], [0, 0, -Math.PI / 2]),
  ];
}

export type Utensil = Food['tool'] | 'basting_spoon';

const TOOLS: Readonly<Record<Utensil, () => BufferGeometry[]>> = {
  spatula,
  tongs,
  basting_spoon: bastingSpoon,
  ladle,
  wooden_spoon: woodenSpoon,
};

export function toolGeometry(tool: Utensil): BufferGeometry {
  return assemble(TOOLS[tool]());
}
