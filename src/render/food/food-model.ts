// What `foods/<family>/present/model.ts` gives: `export const MODELS: FoodModels`.
import type { Mesh, Object3D } from 'three/webgpu';

import type { Point } from '../../engine/math/geometry.ts';
import type { Food } from '../../sim/items/food.ts';
import type { Item } from '../../sim/items/item.ts';
import type { Crockery } from '../crockery/crockery.ts';
import type { FieldAtlas } from '../fields/field-atlas.ts';
import type { Triple } from '../modelling/parts.ts';
import type { Materials } from '../shading/materials.ts';
import type { Relief } from './relief.ts';

/** What the place where an item lies does to its look. Amounts are 0..1. */
export interface Surroundings {
  /** Whether it floats in water or oil. */
  readonly immersed?: boolean;
  /** Whether it stands on its edge, and so casts no shade on y = 0. */
  readonly upright?: boolean;
  /** How hard what it lies in is bubbling. */
  readonly seething?: number;
  /** How brightly a fire under it glows. */
  readonly firelight?: number;
  /** It is being cut, so its pieces stay together. `dent` is how far it gives under the blade. */
  readonly underKnife?: { readonly dent: number };
  /** A flame that plays on a point of its grid. */
  readonly flame?: { readonly at: Point; readonly strength: number };
  /** The worst stress in its dish against the dish's strength, where, and from what it ticks. */
  readonly strain?: { readonly share: number; readonly part: number; readonly ticksFrom: number };
}

/** An item as the judge has it. */
export interface Serving {
  /** Since the verdict began. With reduced motion, Infinity. */
  readonly seconds: number;
  /** Whether it is sliced, halved or heaped: one item of a portion, and none that is in a stack. */
  readonly cut: boolean;
  /** Its peaks once it has finished cooking in its own heat, which is what the judge goes by. */
  readonly peaks: readonly number[];
}

export interface Moment extends Surroundings {
  /** As it is in this try. */
  readonly food: Food;
  /** The kitchen's tick and the share of the next. It goes on through the verdict. */
  readonly tick: number;
  /** Since the last frame. */
  readonly seconds: number;
  readonly hovered: boolean;
  readonly reducedMotion: boolean;
  /** How far `root` is above what it would lie on, in its grid's widths. Its shade stays there. */
  readonly lift: number;
  /** How far it has come onto the plate, or onto something there, 0..1. Pieces gather as it does. */
  readonly plated: number;
  /** The model of the item that it lies on, or is on its way to. */
  readonly under?: FoodModel | undefined;
  /** How many a gull has taken. */
  readonly bites: number;
  readonly served: Serving | null;
}

/**
 * The picture of one item. It lies on y = 0 with its grid one unit wide about the origin and grid y
 * toward -z. Whoever holds it places and scales `root`. Flips, half turns, pokes, its shade and its
 * hover light are its own. It is built with all that it can show, and may be used for one item
 * after another.
 */
export interface FoodModel {
  readonly root: Object3D;
  /** Of its upper face at rest, where a tool works and another item lies, as of the last update. */
  readonly height: number;
  /** Where that face is far from flat. */
  readonly relief?: Relief | undefined;
  update(item: Item, moment: Moment): void;
}

/** Where an item's `root` goes, in its grid's widths, its turns about y and then z, and its scale. */
export type Seat = readonly [
  x: number,
  y: number,
  z: number,
  yaw: number,
  lean: number,
  scale?: number,
];

/** Builds the models of one food, which share its geometry and materials. */
export interface FoodKit {
  build(): FoodModel;
  /**
   * Where so many lie together about the middle of their share of the plate. For the judge, the
   * first is the one that is cut. Without this, they lie side by side.
   */
  readonly plating?: (count: number, isServed: boolean) => readonly Seat[];
  /** In place of the food's `room`, if it spreads further once the judge has cut it. */
  readonly roomOnceCut?: Point;
  /** What it is served on when it is the only food. Without this, a side plate. */
  readonly crockery?: Crockery;
  /** The power of this try's share of the usual thickness that scales each axis, if its form's will not do. */
  readonly swelling?: Triple | undefined;
  /** A raw piece that is no item yet, with no underside, for a stack of them. It lies as a model does. */
  readonly stock?: (seed: number) => Mesh;
}

export interface FoodTools {
  readonly atlas: FieldAtlas;
  readonly materials: Materials;
  /** Whether a blade can get at food today. Coats and tears cost a download, and time to draw. */
  readonly isWorked: boolean;
}

/** Called once for a food, as it usually is, and a value of `isWorked`. The kit is kept for every later cook. */
export type FoodModels = (food: Food, tools: FoodTools) => FoodKit | Promise<FoodKit>;
