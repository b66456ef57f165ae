// An item's bits as strands that fall, pile on each other, and slump as they melt.
import { attribute, float, mix, normalGeometry, positionGeometry, vec2, vec3 } from 'three/tsl';
import {
  BufferAttribute,
  BufferGeometry,
  Group,
  type Material,
  Mesh,
  type Node,
  PlaneGeometry,
  Vector3,
} from 'three/webgpu';

import { GRID_SIZE } from '../../engine/fields/layout.ts';
import { randomStream } from '../../engine/math/random.ts';
import { clamp, lerp } from '../../engine/math/scalar.ts';
import type { Food, Shreds } from '../../sim/items/food.ts';
import type { Bit, Item } from '../../sim/items/item.ts';
import { meltedOf } from '../../sim/items/melting.ts';
import { endsOf, FILM } from '../../sim/items/shreds.ts';
import type { FieldAtlas } from '../fields/field-atlas.ts';
import { layered, solid } from '../modelling/surfaces.ts';
import { LAYER } from '../shading/layers.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import { Faces, itemValue, type Portrait, upward } from './cooked.ts';
import { litFood } from './food-light.ts';
import { browningRamp } from './ramps.ts';

// Lengths are in grid widths.

/** A block gives no more than this. */
const MOST_SHREDS = 432;
/** Along a strand: how far, and how broad it is there. */
const RINGS = [
  [0, 0.5],
  [0.2, 0.95],
  [0.5, 1],
  [0.8, 0.95],
  [1, 0.55],
] as const;
/** Across it: how far to the side, and how high. */
const SECTION = [
  [-1, 0],
  [-0.62, 1],
  [0.62, 1],
  [1, 0],
] as const;
const VERTICES = RINGS.length * SECTION.length;
const QUADS = (RINGS.length - 1) * (SECTION.length - 1);
const THICKNESS_PER_DEPTH = 0.11;
const THINNEST = 0.007;
/** The pile's height is kept on a lattice of this many cells each way. */
const PILE_CELLS = 48;
/** The share of its thickness by which a strand lifts the next. */
const PACKING = 0.75;
/** From how high a shred falls. It is where the grater is held. */
export const FALL = { height: 0.46, ticks: 13 } as const;
/** More than this in one frame were not seen to fall: time has been skipped. */
const MOST_FALLING = 24;
const LONG_AGO = -1e4;

export const melted = itemValue(({ item }) => meltedOf(item));
export const onGrid = vec2(positionGeometry.x.add(0.5), float(0.5).sub(positionGeometry.z));

/** The ground, the depth and so on of an item's film, at a point of its grid. */
export function filmReader(atlas: FieldAtlas): (at: Node<'vec2'>) => Node<'vec4'> {
  const film = new Faces(atlas, ({ extras }) => extras?.[FILM]);
  return (at) => film.on(at, upward.greaterThan(0));
}

/** The soft shade that a film casts on what it lies on. */
export function filmShade(atlas: FieldAtlas): Mesh {
  const read = filmReader(atlas);
  const depthAt = (x: number, y: number): Node<'float'> =>
    read(onGrid.add(vec2(x, y)).clamp(0.01, 0.99)).b.smoothstep(0, 0.1);
  const cast = depthAt(-0.012, 0.002).add(depthAt(-0.002, 0.012)).add(depthAt(0.006, -0.004));
  const stacked = itemValue(({ under }) => Boolean(under));
  // Past the edge of what it lies on there is nothing at this height to shade.
  const footing = mix(float(1), read(onGrid).r.smoothstep(0.03, 0.045), stacked);
  const covered = cast.mul(0.17).mul(footing);
  const material = createOverlayMaterial(vec3(0.34, 0.13, 0.02).mul(covered), covered);
  const square = new PlaneGeometry(0.98, 0.98).rotateX(-Math.PI / 2).translate(0, 0.003, 0);
  return layered(square, material, LAYER.shadows);
}

export function strandMaterial({ ramp }: Food, atlas: FieldAtlas, gloss: Node<'float'>): Material {
  const strand = attribute<'vec4'>('strand', 'vec4');
  const [born, tone, rise, whim] = [strand.x, strand.y, strand.z, strand.w];
  const browning = new Faces(atlas).on(onGrid, upward.greaterThan(0)).r;
  const tick = itemValue((shown) => (shown.reducedMotion || shown.served ? 1e7 : shown.tick));
  const falling = tick.sub(born).div(FALL.ticks).saturate().pow2().oneMinus();
  const { x, y, z } = positionGeometry;
  const slumped = y.mul(mix(float(1), float(0.12), melted.smoothstep(0.1, 0.95)));
  const colour = browningRamp(ramp)(browning.mul(rise.add(0.5)).add(melted.mul(0.04))).mul(tone);
  const lit = litFood({
    colour,
    normal: normalGeometry,
    slope: vec2(0),
    gloss: gloss.max(melted),
    openness: mix(rise.mul(0.42).add(0.6), float(1), melted),
  });
  return solid(lit, vec3(x, slumped.add(falling.mul(whim.mul(0.1).add(FALL.height))), z));
}

function emptyGeometry(): BufferGeometry {
  const geometry = new BufferGeometry();
  const sizes = { position: 3, normal: 3, strand: 4 };
  for (const [name, size] of Object.entries(sizes)) {
    const values = new Float32Array(MOST_SHREDS * VERTICES * size);
    geometry.setAttribute(name, new BufferAttribute(values, size));
  }
  const across = SECTION.length;
  const indices = Array.from({ length: MOST_SHREDS * QUADS }, (_, quad) => {
    const [ring, side] = [Math.floor((quad % QUADS) / (across - 1)), quad % (across - 1)];
    const here = Math.floor(quad / QUADS) * VERTICES + ring * across + side;
    return [here, here + 1, here + across, here + 1, here + across + 1, here + across];
  });
  return geometry.setIndex(indices.flat());
}

/** One item's shreds, in one draw. A strand is built once, as it is shed. */
export class Strands {
  readonly root = new Group();
  readonly mesh: Mesh;
  private readonly pile = new Float32Array(PILE_CELLS * PILE_CELLS);
  private readonly shreds: Shreds;
  private seed = -1;
  private count = 0;
  private tops = 0;

  constructor(shreds: Shreds, material: Material) {
    this.shreds = shreds;
    this.mesh = new Mesh(emptyGeometry(), material);
    this.mesh.frustumCulled = false;
    this.root.add(this.mesh);
  }

  /** Of the pile, taken over its strands. */
  get height(): number {
    return this.count && this.tops / this.count;
  }

  show({ item, tick }: Portrait): void {
    if (item.seed !== this.seed || item.bits.length < this.count) this.clear(item);
    const fresh = item.bits.slice(this.count, MOST_SHREDS);
    const { geometry } = this.mesh;
    for (const bit of fresh) this.add(bit, fresh.length > MOST_FALLING ? LONG_AGO : tick);
    if (fresh.length > 0)
      for (const values of Object.values(geometry.attributes)) values.needsUpdate = true;
    geometry.setDrawRange(0, Math.max(this.count, 1) * QUADS * 6);
    this.mesh.visible = this.count > 0;
  }

  private clear({ seed }: Item): void {
    this.seed = seed;
    this.count = this.tops = 0;
    this.pile.fill(0);
  }

  private cellAt({ x, z }: Vector3): number {
    const index = (share: number): number =>
      clamp(Math.floor((share + 0.5) * PILE_CELLS), 0, PILE_CELLS - 1);
    return index(z) * PILE_CELLS + index(x);
  }

  private add(bit: Bit, born: number): void {
    const { shreds, pile } = this;
    const random = randomStream(bit.seed, 'strand');
    const [from, to] = endsOf(bit, shreds).map(({ x, y }) => new Vector3(x - 0.5, 0, 0.5 - y));
    const aside = to!
      .clone()
      .sub(from!)
      .normalize()
      .cross(new Vector3(0, 1, 0));
    const half = (random.between(0.95, 1.45) * shreds.breadth) / GRID_SIZE / 2;
    const thickness = Math.max(shreds.depth * THICKNESS_PER_DEPTH, THINNEST);
    const [bend, tone, whim] = [
      random.between(-1.6, 1.6),
      random.between(0.92, 1.03),
      random.between(-1, 1),
    ];
    const along = (share: number): Vector3 =>
      from!
        .clone()
        .lerp(to!, share)
        .addScaledVector(aside, bend * half * Math.sin(Math.PI * share));
    const under = RINGS.map(([share]) => pile[this.cellAt(along(share))]!);
    const highest = Math.max(...under);
    // It is stiff enough to bridge a hollow, and one end curls up.
    const levels = under.map(
      (level, ring) =>
        lerp(level, highest, 0.6) + thickness * Math.max(0, whim * (ring - 2)) ** 2 * 0.3,
    );
    const { position, normal, strand } = this.mesh.geometry.attributes;
    let vertex = this.count++ * VERTICES;
    RINGS.forEach(([share, breadth], ring) => {
      for (const [side, up] of SECTION) {
        const at = along(share).addScaledVector(aside, side * half * breadth);
        const y = levels[ring]! + thickness * (up * breadth + 0.15 * whim * side);
        const facing = aside
          .clone()
          .multiplyScalar(side * (1.3 - up) - 0.2 * whim)
          .setY(0.3 + up)
          .normalize();
        position!.setXYZ(vertex, at.x, y + 0.003, at.z);
        normal!.setXYZ(vertex, facing.x, facing.y, facing.z);
        strand!.setXYZW(vertex++, born, tone, Math.min(0.6 * up + (0.15 * y) / thickness, 1), whim);
      }
    });
    for (let step = 0; step <= 8; step++) {
      const cell = this.cellAt(along(step / 8));
      pile[cell] = Math.max(pile[cell]!, levels[Math.round(step / 2)]! + PACKING * thickness);
    }
    this.tops += highest + thickness;
  }
}
