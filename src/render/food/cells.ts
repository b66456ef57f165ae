import type { DataTexture } from 'three/webgpu';

import { randomStream } from '../../engine/math/random.ts';
import { bakePattern } from '../baking/bake-texture.ts';

const SIZE = 192;
/** Each way. */
const CELLS = 12;
const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y] as const));

let baked: DataTexture | undefined;

/**
 * A repeating froth, for whatever has bubbled: how far it is from a bubble's middle, in cells, the
 * way out from there about a half, and a number from 0 to 1 of that bubble's own.
 */
export function cellMap(): DataTexture {
  return (baked ??= bakeCells());
}

function bakeCells(): DataTexture {
  const random = randomStream(1, 'cells');
  const chance = (): number => random.between(0, 1);
  const cells = Array.from(
    { length: CELLS * CELLS },
    () => [chance(), chance(), chance()] as const,
  );
  const wrap = (cell: number): number => (cell + CELLS) % CELLS;
  return bakePattern(SIZE, (texel, column, row) => {
    const [x, y] = [(column * CELLS) / SIZE, (row * CELLS) / SIZE];
    let nearest = Infinity;
    for (const [right, up] of NEIGHBOURS) {
      const [left, bottom] = [Math.floor(x) + right, Math.floor(y) + up];
      const [middleX, middleY, own] = cells[wrap(bottom) * CELLS + wrap(left)]!;
      const [outX, outY] = [x - left - middleX, y - bottom - middleY];
      const square = outX * outX + outY * outY;
      if (square >= nearest) continue;
      nearest = square;
      [texel.g, texel.b, texel.a] = [0.5 + outX / 2, 0.5 + outY / 2, own];
    }
    texel.r = Math.sqrt(nearest);
  });
}
