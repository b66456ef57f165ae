// A santoku of layered steel, with a wide bright bevel and an eight-sided handle.
import type { BufferGeometry } from 'three/webgpu';

import { lerp } from '../../../../engine/math/scalar.ts';
import { type Finish, glazed, satin } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { type Corner, ellipsoid, roundedBox, slab } from '../../../../render/modelling/shapes.ts';
import { warped } from '../../../../render/modelling/vertices.ts';

/** In slice widths. It lies as the chef's knife does: the edge on y = 0, and the point toward -x. */
const BLADE = { half: 0.7, height: 0.34, spine: 0.02 } as const;
const HANDLE = { y: 0.27, ferrule: 0.14, length: 0.62, radius: 0.068 } as const;
const MIRROR: Finish = { colour: [250, 252, 255], roughness: 0.18, metalness: 0.3 };
const CLADDING: Finish = { colour: [168, 176, 188], roughness: 0.34, metalness: 0.5 };
const FORGE_SCALE: Finish = { colour: [52, 56, 68], roughness: 0.5, metalness: 0.3 };
const DIMPLES = 7;

/** A layer of the blade, from so far above the edge up to the spine. */
function layer(rise: number, thickness: number, finish: Finish): BufferGeometry {
  const { half, height, spine } = BLADE;
  const outline: Corner[] = [
    [half, rise, 0.012],
    [half, height + rise / 30, 0.01],
    [-half + 0.24 + rise / 4, height + rise / 30, 0.26],
    [-half + 0.62 * rise, 0.06 + 0.85 * rise],
    [-0.35, rise, 0.4],
  ];
  const shape = slab(outline, thickness * spine, 0.002);
  return part(
    warped(shape, (point) => void (point.z *= lerp(0.2, 1, point.y / height))),
    finish,
  );
}

function grip(from: number, length: number, finish: Finish): BufferGeometry {
  const octagon = Array.from({ length: 8 }, (_, corner): Corner => {
    const bearing = ((corner + 0.5) * Math.PI) / 4;
    return [HANDLE.radius * Math.cos(bearing), HANDLE.radius * Math.sin(bearing), 0.008];
  });
  const middle = [BLADE.half + 0.06 + from + length / 2, HANDLE.y, 0] as const;
  return part(slab(octagon, length, 0.008), finish, middle, [0, Math.PI / 2, 0]);
}

export function sharpKnifeGeometry(): BufferGeometry {
  const dimples = Array.from({ length: DIMPLES }, (_, nth) =>
    part(ellipsoid([0.03, 0.035, 0.013], 10), CLADDING, [0.56 - 0.15 * nth, 0.25, 0]),
  );
  return assemble([
    layer(0, 0.7, MIRROR),
    layer(0.085, 1, CLADDING),
    layer(0.16, 1.3, FORGE_SCALE),
    ...dimples,
    part(roundedBox([0.12, 0.1, 0.026], 0.01), FORGE_SCALE, [
      BLADE.half + 0.02,
      HANDLE.y + 0.01,
      0,
    ]),
    grip(0, HANDLE.ferrule, glazed([30, 26, 28])),
    grip(HANDLE.ferrule, HANDLE.length, satin([176, 58, 40])),
  ]);
}
