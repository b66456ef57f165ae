// How this try's ingredients show, on models that were built for the usual ones.
import { uniform } from 'three/tsl';
import { type Node, type Object3D, Vector3 } from 'three/webgpu';

import { clamp } from '../../engine/math/scalar.ts';
import type { Food } from '../../sim/items/food.ts';
import type { Drawn } from '../../sim/variation.ts';
import type { FoodKit } from './food-model.ts';

/** There is no usual one beside it to go by, so a slab's difference is drawn larger than life. */
const SWELLING = { slab: [0, 1.8, 0], ball: [1.1, 1.1, 1.1] } as const;
/** The thickest slice still clears a toaster's wires. */
const PROPORTION = { least: 0.55, most: 1.6 } as const;

/** What a model is scaled by along each axis. */
export function proportionsOf(food: Food, { swelling }: Pick<FoodKit, 'swelling'>): Vector3 {
  const share = food.thicknessMetres / food.usual.thicknessMetres;
  const scales = (swelling ?? SWELLING[food.form]).map((power) =>
    clamp(share ** power, PROPORTION.least, PROPORTION.most),
  );
  return new Vector3(...scales);
}

/** By the root of whatever shows it. */
export const drawnRows = new WeakMap<Object3D, Drawn>();

function rowOf(object: Object3D | null): Drawn | undefined {
  return object ? (drawnRows.get(object) ?? rowOf(object.parent)) : undefined;
}

/** A uniform for the amount of a quality, -1..1, in what is being drawn. */
export function quality(name: string): Node<'float'> {
  return uniform(0).onObjectUpdate(({ object }) => rowOf(object)?.drawn[name] ?? 0);
}
