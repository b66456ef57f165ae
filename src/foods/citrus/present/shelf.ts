import { type BufferGeometry, CircleGeometry } from 'three/webgpu';

import type { Rgb } from '../../../engine/math/ramp.ts';
import { copies, HEAP, inCrate, type Seat } from '../../../render/larder/holders.ts';
import { ball, speckled, turned } from '../../../render/larder/morsels.ts';
import type { ShelfProps } from '../../../render/larder/shelf-prop.ts';
import { blend } from '../../../render/modelling/blend.ts';
import { satin } from '../../../render/modelling/finishes.ts';
import { assemble, LAID_FLAT, part } from '../../../render/modelling/parts.ts';
import { warped } from '../../../render/modelling/vertices.ts';

interface Look {
  readonly peel: Rgb;
  readonly flesh: Rgb;
  readonly radius: number;
  /** How far its ends are drawn out, as a share of the radius. */
  readonly nipple: number;
}

const LOOKS: Readonly<Record<string, Look>> = {
  orange: { peel: [248, 136, 22], flesh: [255, 158, 30], radius: 0.19, nipple: 0 },
  lemon: { peel: [252, 220, 44], flesh: [248, 228, 110], radius: 0.15, nipple: 0.45 },
  grapefruit: { peel: [250, 188, 84], flesh: [240, 88, 78], radius: 0.225, nipple: 0 },
  lime: { peel: [92, 166, 40], flesh: [178, 212, 84], radius: 0.145, nipple: 0.2 },
};
const SEGMENTS = 9;

/** Cut side up. */
function half({ peel, flesh, radius }: Look): BufferGeometry {
  const rind = [
    [0, 0],
    [0.6, 0.2],
    [0.92, 0.6],
    [1, 1],
    [0.93, 1.01],
    [0, 1.01],
  ] as const;
  const cup = turned(rind, 0.5, (_, up) => (up < 0.995 ? peel : [254, 246, 220]), 2 * SEGMENTS);
  const segments = Array.from({ length: SEGMENTS }, (_, index) => {
    const wedge = new CircleGeometry(0.76, 2, -0.34, 0.68).translate(0.09, 0, 0);
    return part(
      wedge,
      satin(flesh),
      [0, 1.03, 0],
      [LAID_FLAT[0], (2 * Math.PI * index) / SEGMENTS, 0],
    );
  });
  return assemble([cup, ...segments]).scale(radius, radius, radius);
}

export const SHELF: ShelfProps = ({ id }) => {
  const look = LOOKS[id];
  if (!look) return undefined;
  const { peel, radius, nipple } = look;
  const fruit = ball(
    [radius, 0.96 * radius, radius],
    0.45,
    speckled(peel, blend(peel, [150, 90, 0], 0.15)),
  );
  warped(fruit, (point) => (point.x *= 1 + nipple * (point.x / radius) ** 4));
  const { supply, piece } = inCrate(fruit, [44, 96, 140], HEAP.slice(0, -1));
  const propped: Seat = [0, 0.27, 0.12, 0, 0.9];
  return { piece, supply: assemble([supply, copies(half(look), [propped])]) };
};
