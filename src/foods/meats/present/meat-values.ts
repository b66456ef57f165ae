import type { Mesh } from 'three/webgpu';

import { tileOrigin } from '../../../engine/fields/layout.ts';
import type { Piece } from '../../../stations/grill/rules/state.ts';
import { ObjectValue } from '../../../render/shading/object-value.ts';

/** Where a face's fields are in the atlas, and its mean browning. */
export class FaceValues {
  readonly originX = new ObjectValue();
  readonly originY = new ObjectValue();
  readonly mean = new ObjectValue();

  show(mesh: Mesh, piece: Piece, face: 0 | 1): void {
    const { x, y } = tileOrigin(piece.faces[face]);
    this.originX.set(mesh, x);
    this.originY.set(mesh, y);
    this.mean.set(mesh, piece.doneness[face].browning);
  }
}

/** What differs between the pieces that share a material. */
export const meatValues = {
  top: new FaceValues(),
  bottom: new FaceValues(),
  juice: new ObjectValue(),
  /** 1 on the grate, and 0 away from it. */
  overFire: new ObjectValue(),
  /** 0..1. It moves the maps, so that no two pieces are alike. */
  whim: new ObjectValue(),
} as const;

/** Paints a mesh as this piece, with the given face on the model's top. */
export function showPiece(mesh: Mesh, piece: Piece, top: 0 | 1): void {
  meatValues.top.show(mesh, piece, top);
  meatValues.bottom.show(mesh, piece, top === 0 ? 1 : 0);
  meatValues.juice.set(mesh, piece.juice);
  meatValues.whim.set(mesh, (piece.faces[0] * 0.618) % 1);
}
