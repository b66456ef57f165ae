import { BufferGeometry } from 'three/webgpu';

import { sculpted, skin } from '../../../render/modelling/vertices.ts';

// Lengths are in grid widths. An egg lies along z, with its point toward -z.

export const EGG = { radius: 0.355, halfLength: 0.475, taper: 0.14 } as const;
export const YOLK = { radius: 0.228, z: 0.015 } as const;

const SEGMENTS = 48;
const BOWL_RINGS = 10;
const FACE_REACHES = [0.001, 0.2, 0.4, 0.55, 0.7, 0.85, 1];
const TOOTH = 0.018;

/** A ring of the unit sphere that an egg is stretched from. */
type Ring = readonly [reach: number, y: number];

function bearings(): number[] {
  return Array.from({ length: SEGMENTS }, (_, segment) => (-2 * Math.PI * segment) / SEGMENTS);
}

function stretched(rings: readonly Ring[]): BufferGeometry {
  const loops = rings.map(([reach, y]) =>
    bearings().map((bearing) => {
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

/** The share of its half length, toward the point, at which its top is taken off. */
const TOPPED_AT = 0.3;
/** How far above its middle that is when it stands on its blunt end. */
export const CUT_HEIGHT = TOPPED_AT * EGG.halfLength;
const CUT_RADIUS = EGG.radius * (1 - EGG.taper * TOPPED_AT) * Math.sqrt(1 - TOPPED_AT ** 2);

/** The shell on one side of the cut, about the whole egg's middle. */
export function shellPartGeometry(part: 'body' | 'cap'): BufferGeometry {
  const cut = Math.acos(TOPPED_AT);
  const rings =
    part === 'cap' ? latitudes(0, cut, BOWL_RINGS) : latitudes(cut, Math.PI, 2 * BOWL_RINGS);
  const loops = rings.map(([reach, up]) =>
    bearings().map((bearing) => {
      const girth = EGG.radius * (1 - EGG.taper * up) * reach;
      // The shell breaks in teeth.
      const tooth =
        Math.abs(up - TOPPED_AT) < 1e-6
          ? TOOTH * (1 + Math.sin(bearing * 11) * Math.sin(bearing * 4 + 1))
          : 0;
      const along = EGG.halfLength * up + (part === 'cap' ? -tooth : tooth);
      return { position: [girth * Math.cos(bearing), girth * Math.sin(bearing), -along] };
    }),
  );
  return skin(loops);
}

/** The cut face, on y = 0. `reach` is 0 at its middle and 1 at its rim. */
export function faceGeometry(): BufferGeometry {
  const loops = FACE_REACHES.map((reach) =>
    bearings().map((bearing) => ({
      position: [CUT_RADIUS * reach * Math.cos(bearing), 0, CUT_RADIUS * reach * Math.sin(bearing)],
      reach: [reach],
    })),
  );
  return skin(loops);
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
