import { BufferGeometry } from 'three/webgpu';

import { sculpted, skin } from '../../../render/modelling/vertices.ts';

// Lengths are in grid widths. An egg lies along z, with its point toward -z.

export const EGG = { radius: 0.355, halfLength: 0.475, taper: 0.14 } as const;
export const YOLK = { radius: 0.228, z: 0.05 } as const;

const SEGMENTS = 48;
const BOWL_RINGS = 10;
const FACE_REACHES = [0.001, 0.2, 0.4, 0.55, 0.7, 0.85, 0.94];
/** The cut face stands this far above the widest ring, which rounds its rim. */
const RIM_RISE = 0.02;

/** A ring of the unit sphere that an egg is stretched from. */
type Ring = readonly [reach: number, y: number];

function stretched(rings: readonly Ring[]): BufferGeometry {
  const loops = rings.map(([reach, y]) =>
    Array.from({ length: SEGMENTS }, (_, segment) => {
      const bearing = (-2 * Math.PI * segment) / SEGMENTS;
      const along = reach * Math.sin(bearing);
      const girth = EGG.radius * (1 + EGG.taper * along);
      const position = [girth * reach * Math.cos(bearing), girth * y, EGG.halfLength * along];
      return { position, reach: [reach] };
    }),
  );
  return skin(loops);
}

/** Rings down the sphere, between two angles from its top. */
function latitudes(from: number, to: number, steps: number): Ring[] {
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = from + ((to - from) * step) / steps;
    return [Math.max(Math.sin(angle), 0.001), Math.cos(angle)];
  });
}

/** A whole egg about its middle. */
export function shellGeometry(): BufferGeometry {
  return stretched(latitudes(0, Math.PI, 3 * BOWL_RINGS));
}

/** Half a peeled egg with its cut face on y = 0. `reach` is 0 on its upright axis and 1 at its rim. */
export function halfEggGeometry(): BufferGeometry {
  const face = FACE_REACHES.map((reach): Ring => [reach, RIM_RISE / EGG.radius]);
  const rim: Ring = [0.985, (0.75 * RIM_RISE) / EGG.radius];
  const half = stretched([...face, rim, ...latitudes(Math.PI / 2, Math.PI, BOWL_RINGS)]);
  return half.translate(0, -RIM_RISE, 0);
}

/** A low, uneven pool of unit radius on y = 0. */
export function poolGeometry(): BufferGeometry {
  return sculpted(stretched(latitudes(0, Math.PI / 2, 6)), (point) => {
    const [x, z] = [point.x / EGG.radius, point.z / EGG.halfLength];
    const bearing = Math.atan2(z, x);
    const lobes = 1 + 0.1 * Math.sin(3 * bearing + 1) + 0.05 * Math.sin(5 * bearing);
    point.set(x * lobes, point.y * 0.5, z * lobes);
  });
}
