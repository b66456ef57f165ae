import type { BufferGeometry } from 'three/webgpu';

import { BRASS, type Finish, STEEL } from '../modelling/finishes.ts';
import { assemble, part } from '../modelling/parts.ts';
import { type Corner, lathe, puck } from '../modelling/shapes.ts';

export const CANISTER = { radius: 0.4, height: 0.86 } as const;

/** A squat gas bottle that stands on y = 0, with a band round its waist and a valve on top. */
export function canisterGeometry(paint: Finish, band: Finish): BufferGeometry {
  const { radius, height } = CANISTER;
  const shell: Corner[] = [
    [0, 0.04],
    [radius, 0.04, 0.1],
    [radius, height - 0.12, 0.3],
    [0.1, height - 0.11],
  ];
  const waist: Corner[] = [
    [radius, 0.2],
    [radius + 0.012, 0.21],
    [radius + 0.012, 0.39],
    [radius, 0.4],
  ];
  return assemble([
    part(lathe(shell), paint),
    part(lathe(waist), band),
    part(puck(radius - 0.04, 0.08, 0.01, 28), STEEL),
    part(puck(0.15, 0.04, 0.02), STEEL, [0, height - 0.12, 0]),
    part(puck(0.07, 0.12, 0.015, 6), BRASS, [0, height - 0.12, 0]),
  ]);
}
