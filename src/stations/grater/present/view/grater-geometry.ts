// A flat grater. Its plate lies about the origin, along x, with the handle toward +x.
import type { BufferGeometry } from 'three/webgpu';

import { randomStream } from '../../../../engine/math/random.ts';
import { CHROME, glazed, matte, RUBBER, STEEL } from '../../../../render/modelling/finishes.ts';
import {
  ALONG_X,
  assemble,
  part,
  placed,
  type Triple,
} from '../../../../render/modelling/parts.ts';
import { ellipsoid, hoop, lathe, tray, tube } from '../../../../render/modelling/shapes.ts';

export const PLATE = { length: 0.82, width: 0.34, thickness: 0.012 } as const;
const WIRE = 0.014;
const ENAMEL = glazed([186, 58, 46]);
const HOLE = matte([58, 54, 52]);

/** In staggered rows. */
const HOLES: readonly Triple[] = Array.from({ length: 9 }, (_, row) =>
  Array.from({ length: 4 - (row % 2) }, (_hole, hole): Triple => [
    0.082 * (row - 4),
    PLATE.thickness / 2,
    0.074 * (hole - 1.5 + (row % 2) / 2),
  ]),
).flat();

export const CLOG_PIECES = HOLES.length;

function frame(): BufferGeometry {
  const [x, z] = [PLATE.length / 2, PLATE.width / 2];
  const side: Triple[] = [
    [x + 0.24, 0.03, 0.025],
    [x + 0.13, 0.015, 0.06],
    [x + 0.02, 0, z - 0.01],
    [x - 0.1, 0, z],
    [0, 0, z],
    [0.1 - x, 0, z],
    [-0.02 - x, 0, z - 0.01],
    [-0.06 - x, -0.01, z / 2],
  ];
  const other = side.map(([along, y, across]): Triple => [along, y, -across]).toReversed();
  return part(tube([...side, ...other], WIRE, 64), CHROME);
}

export function graterGeometry(): BufferGeometry {
  const neck = PLATE.length / 2 + 0.2;
  const handle = lathe(
    [
      [0, 0],
      [0.042, 0, 0.01],
      [0.066, 0.3, 0.2],
      [0.06, 0.48, 0.05],
      [0, 0.48],
    ],
    16,
  );
  return assemble([
    part(tray([PLATE.length, PLATE.thickness, PLATE.width], 0.03, 0.004), STEEL),
    frame(),
    ...HOLES.flatMap(([x, y, z]) => [
      part(ellipsoid([0.024, 0.003, 0.022], 8), HOLE, [x + 0.01, y, z]),
      part(ellipsoid([0.022, 0.017, 0.026], 7), CHROME, [x - 0.013, y, z]),
    ]),
    part(handle, ENAMEL, [neck, 0.03, 0], ALONG_X),
    part(hoop(0.044, 0.012, 16), CHROME, [neck + 0.01, 0.03, 0], ALONG_X),
    part(hoop(0.04, 0.008, 16), CHROME, [neck + 0.51, 0.03, 0]),
    part(ellipsoid([0.03, 0.028, 0.1], 8), RUBBER, [-PLATE.length / 2 - 0.055, -0.01, 0]),
  ]);
}

/** A smear over each hole, from the ends inward, where it shows. Each has as many indices as the next. */
export function clogGeometry(): BufferGeometry {
  const random = randomStream(1, 'clog');
  const holes = HOLES.toSorted((first, second) => Math.abs(first[0]) - Math.abs(second[0]));
  return assemble(
    holes.toReversed().map((at) => {
      const radii: Triple = [random.between(0.045, 0.07), 0.02, random.between(0.028, 0.04)];
      return placed(ellipsoid(radii, 7), at);
    }),
  );
}

/** Shreds on the board round the food, in no order. */
export function spillGeometry(count: number): BufferGeometry {
  const random = randomStream(1, 'spill');
  return assemble(
    Array.from({ length: count }, () => {
      const bearing = random.between(0, 2 * Math.PI);
      const [x, z] = [Math.cos(bearing), Math.sin(bearing)];
      const reach = random.between(0.58, 0.68) / Math.max(Math.abs(x), Math.abs(z)) ** 0.7;
      const shape = ellipsoid([random.between(0.05, 0.1), 0.01, 0.015], 6);
      return placed(shape, [x * reach, 0.008, z * reach], [0, random.between(0, Math.PI), 0]);
    }),
  );
}
