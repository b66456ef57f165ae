import { type BufferGeometry, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import type { Random } from '../../../../../engine/math/random.ts';
import { noise } from '../../../../../render/baking/noise.ts';
import { smooth } from '../../../../../render/easing.ts';
import { matte } from '../../../../../render/modelling/finishes.ts';
import { part, type Triple } from '../../../../../render/modelling/parts.ts';
import { ellipsoid } from '../../../../../render/modelling/shapes.ts';
import { cleave } from '../../../../../render/modelling/vertices.ts';
import type { Facets } from './facets.ts';

const CLEAVAGES = 12;
const RELIEF_PIXELS = 128;

/** A round stone with flats split off it, sunk a little into the ground. */
export function boulder(at: Triple, radii: Triple, colour: Rgb, random: Random): BufferGeometry {
  const stone = ellipsoid([1, 1, 1], 12);
  for (let cut = 0; cut < CLEAVAGES; cut++) {
    const face = new Vector3().setFromSphericalCoords(1, random.between(0, 1.8), 2.4 * cut);
    cleave(stone, face, random.between(0.62, 0.85));
  }
  stone.scale(...radii).translate(0, 0.35 * radii[1], 0);
  stone.computeVertexNormals();
  return part(stone, matte(colour), at);
}

/** A summit of a range, with the distance at which its slopes reach the ground. */
export type Peak = readonly [x: number, height: number, reach: number];

export interface Range {
  /** Where its crest runs, and how far its foot lies in front of that. */
  readonly z: number;
  readonly depth: number;
  readonly peaks: readonly Peak[];
  /** The width of a facet. */
  readonly cell: number;
  /** The share of its height that is crags and gullies. */
  readonly ruggedness: number;
  /** The colour at a height, with `chance` from -1 to 1 to break up the bands. */
  colourAt(height: number, chance: number): Rgb;
}

/** The side of some hills or mountains that faces the cook. */
export function range(facets: Facets, land: Range, random: Random): void {
  const { z, depth, peaks, cell, ruggedness } = land;
  const left = Math.min(...peaks.map(([x, , reach]) => x - reach));
  const right = Math.max(...peaks.map(([x, , reach]) => x + reach));
  const relief = noise(RELIEF_PIXELS, [16, 16], 3, random);
  const columns = Math.ceil((right - left) / cell);
  const rows = Math.ceil(depth / cell / 1.5);
  const grid = Array.from({ length: rows + 1 }, (_row, row) =>
    Array.from({ length: columns + 1 }, (_column, column) => {
      const x = left + cell * (column + random.between(-0.35, 0.35));
      const forward = row / rows;
      const heights = peaks.map(([peakX, height, reach]) => {
        return height * (1 - Math.hypot((x - peakX) / reach, forward));
      });
      const bulk = Math.max(...heights, 0);
      const crag = 0.5 - 2 * Math.abs(relief.at(column * 2, row));
      const height = bulk * (1 + ruggedness * crag * smooth(forward, -0.25, 0.3)) - 0.1;
      return new Vector3(x, height, z + depth * forward);
    }),
  );
  const face = (a: Vector3, b: Vector3, c: Vector3): void => {
    const height = (a.y + b.y + c.y) / 3;
    if (height > -0.1) facets.addFlat([a, b, c], land.colourAt(height, random.between(-1, 1)));
  };
  for (let row = 0; row < rows; row++) {
    const [back, front] = [grid[row]!, grid[row + 1]!];
    for (let column = 0; column < columns; column++) {
      face(back[column]!, front[column]!, back[column + 1]!);
      face(back[column + 1]!, front[column]!, front[column + 1]!);
    }
  }
}
