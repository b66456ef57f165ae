import { onTray, type Seat } from '../../../render/larder/holders.ts';
import { flecks, turned } from '../../../render/larder/morsels.ts';
import type { ShelfProps } from '../../../render/larder/shelf-prop.ts';
import { assemble } from '../../../render/modelling/parts.ts';

const HALF = [
  [0.05, 0],
  [0.12, 0.04],
  [0.145, 0.11],
  [0.13, 0.115],
  [0.105, 0.115],
  [0.095, 0.115],
  [0.04, 0.115],
  [0, 0.115],
] as const;

/** Halves, cut side up. */
export const SHELF: ShelfProps = () => {
  const flesh = turned(HALF, 0.25, ({ x, z }) => {
    const out = Math.hypot(x, z);
    if (out > 0.135) return [206, 34, 26];
    return out > 0.1 || out < 0.02 ? [248, 104, 84] : [196, 60, 28];
  });
  const piece = assemble([
    flesh,
    flecks(9, [0.016, 0.009], [252, 214, 110], [0.085, 0.118, 0.085]),
  ]);
  const seats = [-0.155, 0.155].flatMap((z) =>
    [-0.3, 0, 0.3].map((x): Seat => [x, 0, z, 7 * x + z]),
  );
  return onTray(piece, seats);
};
