import { GRID_SIZE, TEXELS } from '../../../engine/fields/layout.ts';
import type { Point } from '../../../engine/math/geometry.ts';

const BITES_ACROSS = 4;
export const BITES = BITES_ACROSS * BITES_ACROSS;

function texelUnder({ x, y }: Point): number {
  return Math.floor(y * GRID_SIZE) * GRID_SIZE + Math.floor(x * GRID_SIZE);
}

function equalParts(texels: readonly number[]): number[][] {
  const edge = (part: number): number => Math.round((part * texels.length) / BITES_ACROSS);
  return Array.from({ length: BITES_ACROSS }, (_, part) =>
    texels.slice(edge(part), edge(part + 1)),
  );
}

/** Which of 16 bites of equal area each texel is in: four strips, each cut in four. NaN off the food. */
export function bitesOf(texels: readonly number[]): Float32Array {
  const bites = new Float32Array(TEXELS).fill(NaN);
  const byColumn = (strip: number[]): number[] =>
    strip.toSorted((first, second) => (first % GRID_SIZE) - (second % GRID_SIZE));
  equalParts(texels)
    .flatMap((strip) => equalParts(byColumn(strip)))
    .forEach((bite, number) => {
      for (const texel of bite) bites[texel] = number;
    });
  return bites;
}

export function bitesHolding(bites: Float32Array, bits: readonly Point[]): Set<number> {
  return new Set(bits.map((bit) => bites[texelUnder(bit)]!).filter((bite) => !Number.isNaN(bite)));
}
