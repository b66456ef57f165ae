// All that a knife leaves on a slice, which is downloaded only on a day that has one.
import type { Mesh } from 'three/webgpu';

import { type LaidBit, Rind } from '../../../render/spread/rind.ts';
import { type Bit, type Item, sidesOf } from '../../../sim/items/item.ts';
import { type Loaf, SLICE_GRID_WIDTHS } from '../loaf.ts';
import { SLICE_THICKNESS } from './slice-geometry.ts';

export { createWorkedMaterial } from './worked-material.ts';

const MOST_BITS = 96;
/** Rind lies on top of a generous layer of marmalade. */
const RIND_HEIGHT = SLICE_THICKNESS / 2 + 0.024;

/** A shred nearer the crust than this lies along it, or it would hang over. In slice widths. */
const CRUST_MARGIN = 0.11;

function laid(bit: Bit, { width, height }: Loaf): LaidBit {
  const [x, y] = [(bit.x - 0.5) * SLICE_GRID_WIDTHS, (bit.y - 0.5) * SLICE_GRID_WIDTHS];
  const [fromSide, fromEnd] = [width / 2 - Math.abs(x), height / 2 - Math.abs(y)];
  const alongCrust = fromSide < fromEnd ? Math.PI / 2 : 0;
  const yaw = Math.min(fromSide, fromEnd) < CRUST_MARGIN ? alongCrust : undefined;
  return { x, y, z: RIND_HEIGHT, seed: bit.seed, yaw };
}

/** Scatters an item's bits over a slice's mesh. Those underneath cannot be seen. */
export function scatterOn(slice: Mesh, loaf: Loaf): (item: Item) => void {
  const rind = new Rind(MOST_BITS);
  slice.add(rind.mesh);
  return (item) => {
    const bits = item.bits.filter(({ side }) => side === sidesOf(item)[0]);
    rind.lay(
      bits.map((bit) => laid(bit, loaf)),
      item.flipped ? -1 : 1,
    );
  };
}
