import { BufferGeometry, Vector2 } from 'three/webgpu';

import { type Outline, roundCorners } from '../../../../engine/math/geometry.ts';
import { skin } from '../../../../render/modelling/vertices.ts';

/**
 * A loop of the skirt: how far outside the outline it is, its height from the slice's underside to
 * its face (-1..1), its share of the pool's reach, and how far its normal leans out in radians.
 */
type Ring = readonly [outset: number, height: number, pooled: number, lean: number];

const RINGS: readonly Ring[] = [
  [-0.045, 1.2, 0, 0],
  [-0.008, 1.12, 0, 0.35],
  [0.007, 0.7, 0, 1.3],
  [0.008, -0.45, 0, 1.3],
  [0.012, -0.72, 0.08, 0.1],
  [0.012, -0.76, 0.75, 0],
  [0.012, -0.8, 0.88, 0.3],
  [0.012, -0.92, 1, 0.95],
];

/** The way out is judged over this many points each side, so that a pool does not fold at a notch. */
const SMOOTHING_POINTS = 6;

/**
 * A sheet that hangs from a slice's face, down its crust and onto the plate. `edge` holds the
 * outline's grid point and the way out from it, and `profile` a ring's pooling, lean and height.
 */
export function skirtGeometry(
  crust: Outline,
  gridWidth: number,
  thickness: number,
): BufferGeometry {
  const outline = roundCorners(crust, 2).map(({ x, y }) => new Vector2(x, y));
  const loops = RINGS.map(([outset, height, pooled, lean]) =>
    outline.map((edge, index) => {
      const ahead = outline[(index + SMOOTHING_POINTS) % outline.length]!;
      const along = ahead.clone().sub(outline.at(index - SMOOTHING_POINTS)!);
      const outward = new Vector2(along.y, -along.x).normalize();
      const point = edge.clone().subScalar(0.5).multiplyScalar(gridWidth);
      return {
        position: [...point.addScaledVector(outward, outset), (height * thickness) / 2],
        edge: [...edge, ...outward],
        profile: [pooled, lean, height],
      };
    }),
  );
  return skin(loops);
}
