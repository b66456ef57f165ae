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
import type { Ground } from '../../../render/food/relief.ts';
import type { Seat } from './arrangement.ts';
import type { Morsel } from './morsels.ts';
import { type Corner, type Facet, middleOf, STUFF } from './solid.ts';

const MOST = { vertices: 15_000, indices: 48_000 };
const SIZES = { position: 3, normal: 3, body: 4, spot: 4, piece: 3, grain: 2 };
/** How far in from its edge a cut face looks rounded, in grid widths, how far its normal turns there, and how far handling wears that edge down. */
const BEVEL = { width: 0.026, turn: 0.8, worn: 0.014 };
/** A piece's faces are read this share of the way out from its middle, well clear of the kerf. */
const READ_WITHIN = 0.55;
/** The share of the light that reaches the floor of a heap, and how deep that shade is reached. */
const FLOOR_LIGHT = { share: 0.42, depth: 0.12 };
/** The `edge` of a cut face's rim, of the ring inside that, and of skin. */
const EDGE = { rim: 1, inner: 0.7, skin: 0.5 };
const ASKEW = new Vector3(0.3, 0.9, 0.2);

interface Vertex extends Corner {
  readonly stuff: Facet['stuff'];
  readonly edge: number;
  /** Of its whole face, if that is a cut one. */
  readonly facing?: Vector3;
}

/** A cut face is a fan inside a narrow rim. Gives its vertices, and its triangles among them. */
function fleshOf({ corners, stuff }: Facet): readonly [Vertex[], number[]] {
  const middle = middleOf(corners);
  const count = corners.length;
  const facing = corners[0]!.normal;
  const outward = corners.map(({ at }) => at.clone().sub(middle));
  const rim = corners.map(({ at, normal }, nth) => {
    const turned = outward[nth]!.clone().setLength(BEVEL.turn).add(normal).normalize();
    return { at, normal: turned, stuff, facing, edge: EDGE.rim };
  });
  const inner = corners.map(({ at, normal }, nth) => {
    const share = Math.min(BEVEL.width / outward[nth]!.length(), 0.4);
    return { at: at.clone().lerp(middle, share), normal, stuff, facing, edge: EDGE.inner };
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
  return [[...rim, ...inner, { at: middle, normal: facing, stuff, facing, edge: 0 }], triangles];
}

function skinOf({ corners, stuff }: Facet): readonly [Vertex[], number[]] {
  const vertices = corners.map((corner) => ({ ...corner, stuff, edge: EDGE.skin }));
  return [vertices, corners.slice(2).flatMap((_, nth) => [0, nth + 1, nth + 2])];
}

/** The share of the way to its morsel's middle that a vertex is worn back. */
function wearOf({ at, stuff, edge }: Vertex): number {
  if (stuff === STUFF.trim) return 1;
  const isOutermost = stuff !== STUFF.flesh || edge === EDGE.rim;
  return isOutermost ? Math.min(BEVEL.worn / at.length(), 0.2) : 0;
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
    for (const buffer of [index, this.buffer('body'), this.buffer('spot'), this.buffer('grain')])
      buffer.needsUpdate = true;
  }

  /** One for each morsel. As they `spread` from the knife into a heap, they lose their stalks and their corners. */
  place(transforms: readonly Matrix4[], spread: number, skyline: Ground): void {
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
          .multiplyScalar(1 - spread * wearOf(vertex))
          .applyMatrix4(transforms[nth]!);
        position.setXYZ(at, point.x, point.y, point.z);
        const onBoard = Math.max(smooth(point.y, 0, FLOOR_LIGHT.depth), upward);
        const inHeap = smooth(skyline(point.x, point.z) - point.y, FLOOR_LIGHT.depth, -0.02);
        piece.setZ(at++, lerp(FLOOR_LIGHT.share, 1, lerp(onBoard, inHeap, spread)));
      }
    });
    for (const buffer of [position, normal, piece]) buffer.needsUpdate = true;
  }

  private buffer(name: keyof typeof SIZES): BufferAttribute {
    return this.geometry.getAttribute(name) as BufferAttribute;
  }

  private describe(
    number: number,
    { at, stuff, edge, facing }: Vertex,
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
    const own =
      Math.abs(
        97 * middle.x + 61 * middle.y + 43 * middle.z + 7 * (facing?.dot(ASKEW) ?? 0) + 0.5,
      ) % 1;
    this.buffer('piece').setXY(number, squashed, own);
    // A pattern that is laid in a cut face's own plane is not drawn out into streaks.
    const across = facing?.clone().cross(ASKEW).normalize();
    if (across)
      this.buffer('grain').setXY(number, own + at.dot(across), at.dot(across.cross(facing!)));
    else this.buffer('grain').setXY(number, at.z + 0.9 * at.x, at.y + 0.6 * at.x);
  }
}
