// All the pieces of one item in one mesh, whose buffers are made once.
import {
  BufferAttribute,
  BufferGeometry,
  type Material,
  Matrix3,
  type Matrix4,
  Mesh,
  Sphere,
  Vector3,
} from 'three/webgpu';

import { clamp, lerp } from '../../../engine/math/scalar.ts';
import { smooth } from '../../../render/easing.ts';
import type { Seat } from './arrangement.ts';
import type { Morsel } from './morsels.ts';
import { type Corner, type Facet, middleOf, STUFF } from './solid.ts';

const MOST = { vertices: 15_000, indices: 48_000 };
const SIZES = { position: 3, normal: 3, body: 4, spot: 4, piece: 3 };
/** How far in from its edge a cut face looks rounded, in grid widths, and how far its normal turns there. */
const BEVEL = { width: 0.012, turn: 0.7 };
/** A piece's faces are read this share of the way out from its middle, well clear of the kerf. */
const READ_WITHIN = 0.55;
/** The share of the light that reaches the floor of a heap, and how high the shade goes. */
const FLOOR_LIGHT = { share: 0.55, height: 0.11 };

interface Vertex extends Corner {
  readonly stuff: Facet['stuff'];
  readonly edge: number;
}

/** A cut face is a fan inside a narrow rim. Gives its vertices, and its triangles among them. */
function fleshOf({ corners, stuff }: Facet): readonly [Vertex[], number[]] {
  const middle = middleOf(corners);
  const count = corners.length;
  const outward = corners.map(({ at }) => at.clone().sub(middle));
  const rim = corners.map(({ at, normal }, nth) => {
    const turned = outward[nth]!.clone().setLength(BEVEL.turn).add(normal).normalize();
    return { at, normal: turned, stuff, edge: 1 };
  });
  const inner = corners.map(({ at, normal }, nth) => {
    const share = Math.min(BEVEL.width / outward[nth]!.length(), 0.4);
    return { at: at.clone().lerp(middle, share), normal, stuff, edge: 0.75 };
  });
  const triangles = corners.flatMap((_, nth) => {
    const next = (nth + 1) % count;
    return [
      nth,
      next,
      count + next,
      nth,
      count + next,
      count + nth,
      count + nth,
      count + next,
      2 * count,
    ];
  });
  return [
    [...rim, ...inner, { at: middle, normal: corners[0]!.normal, stuff, edge: 0 }],
    triangles,
  ];
}

function skinOf({ corners, stuff }: Facet): readonly [Vertex[], number[]] {
  const vertices = corners.map((corner) => ({ ...corner, stuff, edge: 0.5 }));
  return [vertices, corners.slice(2).flatMap((_, nth) => [0, nth + 1, nth + 2])];
}

export class PieceMesh {
  readonly mesh: Mesh;
  private readonly geometry = new BufferGeometry();
  /** By morsel. Each is about that morsel's middle. */
  private vertices: Vertex[][] = [];

  constructor(material: Material) {
    for (const [name, size] of Object.entries(SIZES))
      this.geometry.setAttribute(
        name,
        new BufferAttribute(new Float32Array(size * MOST.vertices), size),
      );
    this.geometry.setIndex(new BufferAttribute(new Uint32Array(MOST.indices), 1));
    this.geometry.setDrawRange(0, 3);
    this.geometry.boundingSphere = new Sphere(new Vector3(), 1.2);
    this.mesh = new Mesh(this.geometry, material);
  }

  /** `radii` are the whole food's. What there is no room for is left out. */
  fill(morsels: readonly Morsel[], seats: readonly Seat[] | null, radii: Vector3): void {
    const index = this.geometry.index!;
    let [first, indices] = [0, 0];
    this.vertices = morsels.map((morsel, nth) => {
      const own: Vertex[] = [];
      for (const facet of morsel.solid) {
        const [vertices, triangles] = facet.stuff === STUFF.flesh ? fleshOf(facet) : skinOf(facet);
        const base = first + own.length;
        if (base + vertices.length > MOST.vertices || indices + triangles.length > MOST.indices)
          break;
        for (const corner of triangles) index.setX(indices++, base + corner);
        own.push(...vertices);
      }
      own.forEach((vertex, at) => this.describe(first + at, vertex, morsel, seats?.[nth], radii));
      first += own.length;
      return own.map((vertex) => ({ ...vertex, at: vertex.at.clone().sub(morsel.middle) }));
    });
    this.geometry.setDrawRange(0, indices);
    for (const buffer of [index, this.buffer('body'), this.buffer('spot')])
      buffer.needsUpdate = true;
  }

  /** One for each morsel. `trim` is the share of their size that stalks and leaves keep. */
  place(transforms: readonly Matrix4[], trim: number): void {
    const [position, normal, piece] = [
      this.buffer('position'),
      this.buffer('normal'),
      this.buffer('piece'),
    ];
    const [point, turn] = [new Vector3(), new Matrix3()];
    let at = 0;
    this.vertices.forEach((vertices, nth) => {
      turn.getNormalMatrix(transforms[nth]!);
      for (const vertex of vertices) {
        point.copy(vertex.normal).applyNormalMatrix(turn);
        normal.setXYZ(at, point.x, point.y, point.z);
        const upward = Math.max(point.y, 0);
        point
          .copy(vertex.at)
          .multiplyScalar(vertex.stuff === STUFF.trim ? trim : 1)
          .applyMatrix4(transforms[nth]!);
        position.setXYZ(at, point.x, point.y, point.z);
        piece.setZ(
          at++,
          lerp(FLOOR_LIGHT.share, 1, Math.max(smooth(point.y, 0, FLOOR_LIGHT.height), upward)),
        );
      }
    });
    for (const buffer of [position, normal, piece]) buffer.needsUpdate = true;
  }

  private buffer(name: keyof typeof SIZES): BufferAttribute {
    return this.geometry.getAttribute(name) as BufferAttribute;
  }

  private describe(
    number: number,
    { at, stuff, edge }: Vertex,
    morsel: Morsel,
    seat: Seat | undefined,
    radii: Vector3,
  ): void {
    const { centroid, middle, size, squashed } = morsel;
    const offMiddle = at.clone().sub(middle);
    const height = seat
      ? offMiddle.applyQuaternion(seat.laid).y / seat.depth
      : offMiddle.y / size.y;
    const [x, y] = [
      lerp(centroid.x, 0.5 + at.x, READ_WITHIN),
      lerp(centroid.y, 0.5 - at.z, READ_WITHIN),
    ];
    this.buffer('body').setXYZW(number, at.x / radii.x, at.y / radii.y, at.z / radii.z, stuff);
    this.buffer('spot').setXYZW(number, x, y, clamp(0.5 - height, 0, 1), edge);
    this.buffer('piece').setXY(
      number,
      squashed,
      Math.abs(97 * middle.x + 61 * middle.y + 43 * middle.z + 0.5) % 1,
    );
  }
}
