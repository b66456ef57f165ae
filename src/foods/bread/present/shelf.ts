import type { BufferGeometry } from 'three/webgpu';

import { roundBoard } from '../../../render/larder/holders.ts';
import { ball, cutOf, flecks, speck } from '../../../render/larder/morsels.ts';
import type { ShelfProp, ShelfProps } from '../../../render/larder/shelf-prop.ts';
import { blend } from '../../../render/modelling/blend.ts';
import { matte, satin } from '../../../render/modelling/finishes.ts';
import { assemble, FACING_COOK, part, placed } from '../../../render/modelling/parts.ts';
import { ellipsoid } from '../../../render/modelling/shapes.ts';
import { type Food, is } from '../../../sim/items/food.ts';
import { breadLook } from '../looks.ts';

/** Of a slice's grid, against its own size. */
const WIDTH = 0.7;
const SLICE_THICKNESS = 0.055;
/** Smaller pores and inclusions than this, in slice widths, would not show. */
const LEAST_RADIUS = 0.008;
const MOST_RADIUS = 0.032;
const MOST_FLECKS = 14;
const FROST = [214, 232, 248] as const;

/** So much of the loaf, with its cut face up. */
function lengthOf(food: Food, length: number, isSeen = true): BufferGeometry {
  const { crumb, crust, pores, inclusions, frost = 0 } = breadLook(food.id);
  const body = cutOf(food.cut(1)[0]!, WIDTH, length, 1 - 0.6 * crust.gloss, (point, outward) => {
    const baked = blend(crust.side, crust.top, Math.min(Math.max(-point.z * 4.5, 0), 1));
    const colour = outward < 0.9 ? blend(crumb, crust.side, 0.1 * speck(point)) : baked;
    return blend(colour, [...FROST], frost * (0.35 + 0.45 * speck(point)));
  });
  const holes = pores.slice(-1).map((pore) => ({ ...pore, colour: blend(crumb, crust.top, 0.3) }));
  const marks = [...holes, ...inclusions]
    .filter(({ radius: [least] }) => isSeen && least >= LEAST_RADIUS)
    .map(({ count, radius: [, most], stretch, colour }, layer) => {
      const radius = Math.min(most, MOST_RADIUS);
      const size = [0.6 * radius * Math.min(stretch, 3), 0.7 * radius] as const;
      const within = [0.21, length + 0.002 * (layer + 1), 0.19] as const;
      return flecks(Math.min(Math.ceil(count / 2), MOST_FLECKS), size, colour, within);
    });
  return assemble([body, ...marks]);
}

/** A loaf with its cut end toward the cook, and two slices leaning on it. */
function sliced(food: Food): ShelfProp {
  const piece = lengthOf(food, SLICE_THICKNESS);
  piece.computeBoundingBox();
  const foot = piece.boundingBox!.max.z;
  const upright = (shape: BufferGeometry): BufferGeometry =>
    placed(shape, [0, foot, 0], FACING_COOK);
  const loaf = assemble([
    upright(lengthOf(food, 0.44, false)).translate(0, 0, -0.4),
    placed(upright(lengthOf(food, SLICE_THICKNESS, false)), [0.03, 0, 0.13], [-0.15, 0, 0]),
    placed(upright(piece.clone()), [0.07, 0.01, 0.27], [-0.29, 0, 0]),
  ]);
  // A frozen one stands on an ice-blue slab.
  const ice = part(ellipsoid([0.47, 0.03, 0.38], 14), satin([170, 208, 238]));
  const beneath = breadLook(food.id).frost ? [ice] : [];
  return { piece, supply: roundBoard(loaf.rotateY(-0.42), ...beneath) };
}

/** Floured, and slashed across its back. */
function whole(): ShelfProp {
  const crust = ball([0.47, 0.27, 0.29], 0.8, (point, up) =>
    blend([214, 156, 84], [150, 82, 34], up * (0.75 + 0.25 * speck(point))),
  );
  const slashes = [-0.24, -0.08, 0.08, 0.24].map((x) => {
    const girth = Math.sqrt(1 - (x / 0.5) ** 2);
    const slash = ellipsoid([0.05, 0.2 * girth, 0.255 * girth], 10);
    return part(slash, matte([248, 226, 178]), [x, 0.27 + 0.08 * girth, 0.01], [0, 0.3, 0]);
  });
  const piece = assemble([crust, ...slashes]).translate(0, -0.06, 0);
  return { piece, supply: roundBoard(piece) };
}

export const SHELF: ShelfProps = (food) => (is(food, 'slice') ? sliced(food) : whole());
