import type { BufferGeometry } from 'three/webgpu';

import { BAKELITE, type Finish, matte, satin } from '../../../../../render/modelling/finishes.ts';
import {
  assemble,
  FACING_COOK,
  part,
  placed,
  type Triple,
} from '../../../../../render/modelling/parts.ts';
import { type Corner, ellipsoid, lathe, slab } from '../../../../../render/modelling/shapes.ts';

// It flies toward +z, with a span of about 3.

const BEAK_TIP: Triple = [0, 0.04, 0.84];
const WHITE = matte([250, 250, 246]);
const MANTLE = matte([164, 176, 190]);
const YELLOW = satin([250, 196, 44]);

export function gullGeometry(): BufferGeometry {
  const body: Corner[] = [
    [0, -0.62],
    [0.1, -0.42],
    [0.24, 0, 0.3],
    [0.13, 0.4, 0.1],
    [0, 0.46],
  ];
  const beak: Corner[] = [
    [0.055, 0],
    [0.042, 0.2, 0.04],
    [0, 0.27],
  ];
  const tail: Corner[] = [
    [-0.2, -0.8, 0.05],
    [0.2, -0.8, 0.05],
    [0.08, -0.35],
    [-0.08, -0.35],
  ];
  const sides = [-1, 1].flatMap((sign) => [
    part(ellipsoid([0.025, 0.028, 0.028], 8), BAKELITE, [sign * 0.115, 0.14, 0.53]),
    part(ellipsoid([0.045, 0.02, 0.15], 8), satin([236, 150, 110]), [sign * 0.07, -0.14, -0.42]),
  ]);
  return assemble([
    part(lathe(body, 16), WHITE, [0, 0, 0], FACING_COOK),
    part(ellipsoid([0.14, 0.14, 0.18], 14), WHITE, [0, 0.09, 0.46]),
    part(ellipsoid([0.18, 0.08, 0.33], 12), MANTLE, [0, 0.125, -0.04]),
    part(lathe(beak, 10), YELLOW, [0, 0.06, 0.6], FACING_COOK),
    part(ellipsoid([0.04, 0.022, 0.025], 6), satin([214, 44, 32]), [0, 0.03, 0.79]),
    part(slab(tail, 0.03, 0.012), WHITE, [0, 0.01, 0], FACING_COOK),
    ...sides,
  ]);
}

/** The wing that reaches toward `sign` x from its shoulder, cranked at the wrist. */
export function wingGeometry(sign: number): BufferGeometry {
  const vane = (outline: Corner[], finish: Finish, depth = 0.035): BufferGeometry => {
    const mirrored = outline.map(([x, y, radius]): Corner => [sign * x, y, radius]);
    return part(
      slab(sign > 0 ? mirrored : mirrored.toReversed(), depth, 0.008),
      finish,
      [0, 0, 0],
      FACING_COOK,
    );
  };
  const arm: Corner[] = [
    [0, -0.22],
    [0.66, -0.12],
    [0.66, 0.28, 0.05],
    [0, 0.2],
  ];
  const trailingEdge: Corner[] = [
    [0, -0.28],
    [0.66, -0.17],
    [0.66, -0.1],
    [0, -0.2],
  ];
  const hand: Corner[] = [
    [0, -0.17],
    [0.45, -0.2],
    [0.5, 0.08],
    [0, 0.28],
  ];
  const tip: Corner[] = [
    [0.45, -0.2],
    [0.9, -0.3, 0.03],
    [0.5, 0.08],
  ];
  const spot = part(ellipsoid([0.045, 0.024, 0.03], 8), WHITE, [sign * 0.68, 0, -0.18]);
  const outer = assemble([vane(hand, MANTLE), vane(tip, matte([36, 36, 42])), spot]);
  return assemble([
    vane(arm, MANTLE),
    vane(trailingEdge, WHITE, 0.025),
    placed(outer, [sign * 0.64, 0, 0], [0, 0, -0.42 * sign]),
  ]);
}

/** What it flies off with. */
export function morselGeometry(): BufferGeometry {
  return part(ellipsoid([0.17, 0.06, 0.09], 8), satin([216, 150, 78]), BEAK_TIP, [0, 0.3, 0.4]);
}
