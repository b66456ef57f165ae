import { copies } from '../../../render/larder/holders.ts';
import { painted, speckled, turned } from '../../../render/larder/morsels.ts';
import type { ShelfProps } from '../../../render/larder/shelf-prop.ts';
import { assemble } from '../../../render/modelling/parts.ts';
import { lathe } from '../../../render/modelling/shapes.ts';

const RAMEKIN = [
  [0.2, 0],
  [0.235, 0.02],
  [0.24, 0.17],
  [0.255, 0.2],
  [0.22, 0.2],
  [0.21, 0.16],
] as const;
const CUSTARD = [
  [0.215, 0.17],
  [0.12, 0.175],
  [0, 0.175],
] as const;

export const SHELF: ShelfProps = () => {
  const fluted = painted(lathe(RAMEKIN, 24), 0.12, ({ y }, index) =>
    y < 0.18 && Math.floor(index / RAMEKIN.length) % 2 === 0 ? [168, 186, 192] : [236, 242, 240],
  );
  const piece = assemble([fluted, turned(CUSTARD, 0.6, speckled([250, 214, 112], [226, 164, 70]))]);
  const supply = copies(piece, [
    [-0.255, 0, 0.12, 0],
    [0.255, 0, 0.12, 1],
    [0, 0.2, -0.06, 2],
  ]);
  return { piece, supply };
};
