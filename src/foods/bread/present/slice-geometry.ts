import { BufferGeometry, ShapeUtils, Vector2 } from 'three/webgpu';

import { GRID_SIZE } from '../../../engine/fields/layout.ts';
import { skin } from '../../../render/modelling/vertices.ts';
import { type Loaf, SLICE_GRID_WIDTHS, sliceOutline } from '../loaf.ts';
import { roundCorners } from '../../../engine/math/geometry.ts';
import { randomStream } from '../../../engine/math/random.ts';

export const SLICE_THICKNESS = 0.125;

/** Texels outside the outline hold 0, so the field is read no nearer to it than this. */
const FIELD_MARGIN_WIDTHS = (2.2 * SLICE_GRID_WIDTHS) / GRID_SIZE;
/** How far the crust's edge is nibbled, in slice widths. */
const ROUGHNESS_WIDTHS = 0.003;
/** No shading looks further in from the crust than this. */
export const MIDDLE_INSET_WIDTHS = 0.17;
const CENTRE_INSET_WIDTHS = 0.45;

/** A loop of vertices: how far inside the outline, and its height from back to front, -1..1. */
type Ring = readonly [inset: number, height: number];

const FRONT_EDGE: readonly Ring[] = [
  [MIDDLE_INSET_WIDTHS, 1],
  [0.02, 1],
  [0.005, 0.9],
  [0, 0.6],
];
/** Rings across the face, for a spread to raise and a gouge to sink. */
const WORKED_FRONT: readonly Ring[] = [
  ...[0.39, 0.33, 0.275, 0.22, 0.17, 0.125, 0.08, 0.042].map((inset): Ring => [inset, 1]),
  ...FRONT_EDGE.slice(1),
];

function withBack(front: readonly Ring[]): Ring[] {
  return [...front, ...front.map(([inset, height]): Ring => [inset, -height]).toReversed()];
}

/** Thin triangles are slow in a software rasteriser, so only the cooked slice has them all. */
const DETAIL = {
  cooked: { roundings: 1, rings: withBack(FRONT_EDGE) },
  worked: { roundings: 1, rings: withBack(WORKED_FRONT) },
  stacked: { roundings: 0, rings: [...FRONT_EDGE, [0, -0.6], [0.01, -0.9]] },
} satisfies Record<string, { roundings: number; rings: Ring[] }>;

function insetBy(edge: Vector2, widths: number): Vector2 {
  // Toward the middle a ring shrinks in proportion, so that none crosses the centre of a low loaf.
  const middle = edge.length() - MIDDLE_INSET_WIDTHS;
  const beyond = (widths - MIDDLE_INSET_WIDTHS) / (CENTRE_INSET_WIDTHS - MIDDLE_INSET_WIDTHS);
  return edge.clone().setLength(beyond > 0 ? middle * (1 - beyond) : edge.length() - widths);
}

/** The crumb maps run on from the front, over the crust, as far as the back's edge. */
function unrolledInset([inset, height]: Ring): number {
  return height === -1 ? inset : inset - ((1 - height) * SLICE_THICKNESS) / 2;
}

/**
 * A slice about its grid's centre, front toward +z. Its `uv` are grid coordinates. `crumb` holds
 * coordinates in the crumb maps, and the distance in from the crust. A stacked slice has no back.
 */
export function sliceGeometry(loaf: Loaf, seed: number, use: keyof typeof DETAIL): BufferGeometry {
  const { roundings, rings } = DETAIL[use];
  const random = randomStream(seed, 'slice look');
  const crumbOffset = new Vector2(random.between(0, 1), random.between(0, 1));
  const outline = roundCorners(sliceOutline(loaf, seed), roundings).map(({ x, y }) =>
    new Vector2(x - 0.5, y - 0.5).multiplyScalar(SLICE_GRID_WIDTHS),
  );
  const nibbles = outline.map(() => random.between(-ROUGHNESS_WIDTHS, ROUGHNESS_WIDTHS));
  const loops = rings.map((ring) =>
    outline.map((edge, index) => {
      const [inset, height] = ring;
      const nibble = inset < MIDDLE_INSET_WIDTHS ? nibbles[index]! * Math.abs(height) : 0;
      const onGrid = insetBy(edge, Math.max(inset, FIELD_MARGIN_WIDTHS));
      const unrolled = insetBy(edge, unrolledInset(ring) + nibble);
      return {
        position: [...insetBy(edge, inset + nibble), (height * SLICE_THICKNESS) / 2],
        uv: [...onGrid.divideScalar(SLICE_GRID_WIDTHS).addScalar(0.5)],
        crumb: [...unrolled.divideScalar(SLICE_GRID_WIDTHS).add(crumbOffset), inset],
      };
    }),
  );

  const middle = outline.map((edge) => insetBy(edge, rings[0]![0]));
  const front = ShapeUtils.triangulateShape(middle, []).flat();
  return skin(loops, front, use === 'stacked' ? [] : front);
}
