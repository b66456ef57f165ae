// What is needed to judge how points, such as rind or shreds, are scattered over a face.
import { GRID_SIZE, TEXELS } from '../engine/fields/layout.ts';
import { clarkEvansIndex } from '../engine/math/clark-evans.ts';
import type { Point } from '../engine/math/geometry.ts';
import { randomStream } from '../engine/math/random.ts';
import { mean } from '../engine/math/scalar.ts';

/** The texels that are on the food, row by row. */
export function foodTexels(browning: Float32Array): number[] {
  return [...browning.keys()].filter((texel) => !Number.isNaN(browning[texel]));
}

export function centreOf(texel: number): Point {
  return {
    x: ((texel % GRID_SIZE) + 0.5) / GRID_SIZE,
    y: (Math.floor(texel / GRID_SIZE) + 0.5) / GRID_SIZE,
  };
}

/** What so many points read when thrown at this very face. Its edges put that above 1. */
export function chanceIndex(texels: readonly number[], count: number, trials: number): number {
  if (texels.length === 0) return 0;
  const random = randomStream(count, 'chance');
  const thrown = (): Point[] => Array.from({ length: count }, () => centreOf(random.pick(texels)));
  return mean(
    Array.from({ length: trials }, () => clarkEvansIndex(thrown(), texels.length / TEXELS)),
  );
}
