// How every food's material reads the item that it is drawing. Items share their materials.
import { mix, select, uniform, vec4 } from 'three/tsl';
import { type Node, type Object3D, Vector4 } from 'three/webgpu';

import { tileOrigin } from '../../engine/fields/layout.ts';
import { FOOD_CELLS, type Side } from '../../sim/items/inside.ts';
import type { Item } from '../../sim/items/item.ts';
import type { FieldAtlas } from '../fields/field-atlas.ts';
import type { Moment } from './food-model.ts';

/** How a model lies: which side its top shows, and how far over it is. Odd is top down. */
export interface Lie {
  readonly top: Side;
  readonly halfTurns: number;
}

/** All that a model and its materials go by in one frame. */
export interface Portrait extends Moment, Lie {
  readonly item: Item;
  readonly cut: boolean;
  /** How much of the last flip is done, 0..1. */
  readonly flipShare: number;
  /** The depth of the last poke's dent, where 1 is the deepest that raw food takes. */
  readonly dent: number;
  /** In kelvin, from the model's top to its bottom. */
  readonly peaks: readonly number[];
}

/** By a model's root. Every mesh under that shows it. */
export const portraits = new WeakMap<Object3D, Portrait>();

export function portraitOf(object: Object3D | null): Portrait | undefined {
  return object ? (portraits.get(object) ?? portraitOf(object.parent)) : undefined;
}

/** A uniform that is read from the item being drawn. It is 0 on a mesh that shows none. */
export function itemValue(read: (shown: Portrait) => number | boolean | undefined): Node<'float'> {
  return uniform(0).onObjectUpdate(({ object }) => {
    const shown = portraitOf(object);
    return Number((shown && read(shown)) ?? 0);
  });
}

/** The same for up to four numbers. */
export function itemVector(read: (shown: Portrait) => readonly number[]): Node<'vec4'> {
  const vector = new Vector4();
  return uniform(vector).onObjectUpdate(({ object }) => {
    const shown = portraitOf(object);
    const [x = 0, y = 0, z = 0, w = 0] = shown ? read(shown) : [];
    return vector.set(x, y, z, w);
  });
}

/** 1 while the model's top is uppermost, and -1 while its bottom is. */
export const upward = itemValue(({ halfTurns }) => Math.cos(Math.PI * halfTurns));

const PEAKS = Array.from({ length: Math.ceil(FOOD_CELLS / 4) }, (_, four) => ({
  cells: vec4(0, 1, 2, 3).add(4 * four),
  kelvin: itemVector(({ peaks }) => peaks.slice(4 * four)),
}));

/** The hottest that it has been at a share of the way from top to bottom. */
export function peakKelvinAt(through: Node<'float'>): Node<'float'> {
  const cell = through
    .mul(FOOD_CELLS)
    .sub(0.5)
    .clamp(0, FOOD_CELLS - 1);
  return PEAKS.map(({ cells, kelvin }) =>
    kelvin.dot(cells.sub(cell).abs().oneMinus().max(0)),
  ).reduce((total, part) => total.add(part));
}

type SurfaceOf = (item: Item, side: Side) => number | null | undefined;

/** A surface on each side of an item. One that it lacks reads as 0. */
export class Faces {
  private readonly atlas: FieldAtlas;
  /** For the top and then the bottom: where its tile is, whether it has one, and its mean browning. */
  private readonly tiles: readonly [Node<'vec4'>, Node<'vec4'>];

  /** By default its own faces, which show browning, soak, spread and damage. */
  constructor(atlas: FieldAtlas, surfaceOf: SurfaceOf = ({ faces }, side) => faces[side]) {
    const tile = (isTop: boolean): Node<'vec4'> =>
      itemVector(({ item, top }) => {
        const side = isTop === (top === 0) ? 0 : 1;
        const surface = surfaceOf(item, side) ?? null;
        if (surface === null) return [];
        const { x, y } = tileOrigin(surface);
        return [x, y, 1, item.doneness[side].browning];
      });
    this.atlas = atlas;
    this.tiles = [tile(true), tile(false)];
  }

  /** Blends from the top, at a `through` of 0, to the bottom. */
  at(point: Node<'vec2'>, through: Node<'float'>): Node<'vec4'> {
    const [top, bottom] = this.tiles;
    return mix(this.sample(top, point), this.sample(bottom, point), through);
  }

  /** One of the two, for half the cost. */
  on(point: Node<'vec2'>, isTop: Node<'bool'>): Node<'vec4'> {
    return this.sample(select(isTop, ...this.tiles), point);
  }

  meanBrowning(through: Node<'float'>): Node<'float'> {
    return mix(this.tiles[0].w, this.tiles[1].w, through);
  }

  private sample(tile: Node<'vec4'>, point: Node<'vec2'>): Node<'vec4'> {
    return this.atlas.sample(tile.xy, point).mul(tile.z);
  }
}
