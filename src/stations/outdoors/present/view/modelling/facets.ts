import { BufferGeometry, type Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import { geometryOf, type Vertex } from '../../../../../render/modelling/vertices.ts';
import { linearChannels } from '../../../../../render/shading/colour.ts';

/** How far a full gust carries a point along the wind, and upward. */
export type Give = readonly [along: number, up: number];
export type FacetCorner = readonly [at: Vector3, colour: Readonly<Rgb>, give?: Give];

const RIGID: Give = [0, 0];

/** Gathers thousands of small two-sided faces, such as leaves and blades of grass, into one draw. */
export class Facets {
  private readonly vertices: Vertex[] = [];
  private readonly indices: number[] = [];

  /** A fan of triangles about the first corner. Faces with the same `phase` flutter together. */
  add(corners: readonly FacetCorner[], normal: Vector3, phase = 0): void {
    const first = this.vertices.length;
    corners.forEach(([at, colour, give = RIGID], index) => {
      const paint = linearChannels(colour);
      this.vertices.push({
        position: at.toArray(),
        normal: normal.toArray(),
        paint,
        sway: [...give, phase],
      });
      if (index >= 2) this.indices.push(first, first + index - 1, first + index);
    });
  }

  /** A rigid face that is lit by its own slope. */
  addFlat(points: readonly [Vector3, Vector3, Vector3, ...Vector3[]], colour: Readonly<Rgb>): void {
    const [a, b, c] = points;
    const normal = b.clone().sub(a).cross(c.clone().sub(a)).normalize();
    this.add(
      points.map((at) => [at, colour]),
      normal.y < 0 ? normal.negate() : normal,
    );
  }

  geometry(): BufferGeometry {
    return geometryOf(this.vertices, this.indices);
  }
}
