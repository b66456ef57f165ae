import { copies, type Seat } from '../../../render/larder/holders.ts';
import { ball, speckled } from '../../../render/larder/morsels.ts';
import type { ShelfProps } from '../../../render/larder/shelf-prop.ts';
import { matte } from '../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../render/modelling/parts.ts';
import { roundedBox, tray } from '../../../render/modelling/shapes.ts';
import { warped } from '../../../render/modelling/vertices.ts';

const PULP = matte([164, 190, 176]);

/** Half a dozen, in an open box. */
export const SHELF: ShelfProps = ({ ramp }) => {
  const piece = ball([0.145, 0.19, 0.145], 0.6, speckled(ramp[0]![1], [232, 186, 146]));
  warped(piece, (point) => {
    const taper = 1.12 - 0.65 * point.y;
    point.set(point.x * taper, point.y, point.z * taper);
  });
  const seats = [0.17, -0.14].flatMap((z, row) =>
    [-0.31, 0, 0.31].map((x): Seat => [x, 0.03 + 0.07 * row, z, x * 9]),
  );
  const supply = assemble([
    part(tray([0.99, 0.17, 0.68], 0.05, 0.01), PULP, [0, 0.085, 0.02]),
    part(roundedBox([0.99, 0.5, 0.05], 0.05, 0.01), PULP, [0, 0.4, -0.36], [-0.15, 0, 0]),
    copies(piece, seats),
  ]);
  return { piece, supply };
};
