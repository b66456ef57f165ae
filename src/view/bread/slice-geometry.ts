import { BufferGeometry, Float32BufferAttribute, Vector2 } from 'three/webgpu';

import { GRID_SIZE } from '../../fields/layout.ts';
import { type Loaf, SLICE_GRID_WIDTHS, sliceOutline } from '../../kitchen/toaster/bread.ts';
import { roundCorners } from '../../math/geometry.ts';
import { randomStream } from '../../math/random.ts';
import { stitchRings } from '../modelling/shapes.ts';

export const SLICE_THICKNESS = 0.135;

/** Texels outside the outline hold 0, so the field is read no nearer to it than this. */
const FIELD_MARGIN_WIDTHS = (2.2 * SLICE_GRID_WIDTHS) / GRID_SIZE;
/** How far the crust's edge is nibbled, in slice widths. */
const ROUGHNESS_WIDTHS = 0.0028;

/** From the middle of the front to the middle of the crust: inset, and height as -1..1. */
const HALF_PROFILE = [
  [Infinity, 1],
  [0.16, 1],
  [0.03, 1],
  [0.014, 0.98],
  [0.004, 0.86],
  [0, 0.6],
  [-0.002, 0.2],
] as const;
const PROFILE = [
  ...HALF_PROFILE,
  ...HALF_PROFILE.map(([inset, height]) => [inset, -height] as const).toReversed(),
];

function insetBy(edge: Vector2, widths: number): Vector2 {
  return edge.clone().setLength(Math.max(edge.length() - widths, 1e-4));
}

/**
 * A slice about its grid's centre, front toward +z. Its `uv` are grid coordinates. `crumb` holds
 * coordinates in the crumb maps, which run on round the crust, and the distance in from the crust.
 */
export function sliceGeometry(loaf: Loaf, seed: number): BufferGeometry {
  const random = randomStream(seed, 'slice look');
  const crumbOffset = new Vector2(random.between(0, 1), random.between(0, 1));
  const outline = roundCorners(sliceOutline(loaf, seed), 1).map(({ x, y }) =>
    new Vector2(x - 0.5, y - 0.5).multiplyScalar(SLICE_GRID_WIDTHS),
  );
  const nibbles = outline.map(() => random.between(-ROUGHNESS_WIDTHS, ROUGHNESS_WIDTHS));
  const positions: number[] = [];
  const gridPoints: number[] = [];
  const crumb: number[] = [];
  for (const [inset, height] of PROFILE) {
    const z = (height * SLICE_THICKNESS) / 2;
    outline.forEach((edge, index) => {
      const nibble = nibbles[index]! + random.between(-ROUGHNESS_WIDTHS, ROUGHNESS_WIDTHS) * 0.4;
      const point = insetBy(edge, inset + nibble);
      const onGrid = insetBy(edge, Math.max(inset, FIELD_MARGIN_WIDTHS));
      const unrolled = insetBy(edge, inset + nibble - (SLICE_THICKNESS / 2 - Math.abs(z)));
      positions.push(point.x, point.y, z);
      gridPoints.push(...onGrid.divideScalar(SLICE_GRID_WIDTHS).addScalar(0.5));
      crumb.push(...unrolled.divideScalar(SLICE_GRID_WIDTHS).add(crumbOffset));
      crumb.push(Math.min(inset, edge.length()));
    });
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('uv', new Float32BufferAttribute(gridPoints, 2))
    .setAttribute('crumb', new Float32BufferAttribute(crumb, 3))
    .setIndex(stitchRings(PROFILE.length, outline.length));
  geometry.computeVertexNormals();
  geometry.computeBoundingBox();
  return geometry;
}
