// What `foods/<family>/present/shelf.ts` gives, if there is one: `export const SHELF: ShelfProps`.
// These are cheap likenesses, coloured at their vertices, so that a whole shelf is one draw.
import type { BufferGeometry } from 'three/webgpu';

import type { Food } from '../../sim/items/food.ts';

/** Both stand on the origin, in slice widths. */
export interface ShelfProp {
  /** A supply of it, in whatever it is kept in: up to 1.05 wide, 0.85 deep and 0.75 high. */
  readonly supply: BufferGeometry;
  /** One piece, as it is dragged from there. */
  readonly piece: BufferGeometry;
}

/** A food that it has nothing for is shown by its outlines and its colour. */
export type ShelfProps = (food: Food) => ShelfProp | undefined;
