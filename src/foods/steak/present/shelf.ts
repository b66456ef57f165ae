import { onTray, rowOf } from '../../../render/larder/holders.ts';
import { cutOf, flecks, speck } from '../../../render/larder/morsels.ts';
import type { ShelfProps } from '../../../render/larder/shelf-prop.ts';
import { blend } from '../../../render/modelling/blend.ts';
import { assemble } from '../../../render/modelling/parts.ts';

/** Thicker than this, in metres, one fills the tray. */
const THICK_METRES = 0.03;

export const SHELF: ShelfProps = ({ outlines, thicknessMetres }) => {
  const isThick = thicknessMetres > THICK_METRES;
  const [width, height] = isThick ? [0.86, 0.22] : [0.74, 0.08];
  const meat = cutOf(outlines[0]!, width, height, 0.4, (point, outward) =>
    outward > 0.8 && point.z < 0.02
      ? [250, 232, 204]
      : blend([188, 46, 54], [136, 26, 38], speck(point)),
  );
  const veins = flecks(14, [0.04, 0.006], [240, 190, 180], [0.28 * width, height + 0.002, 0.12]);
  return onTray(assemble([meat, veins]), isThick ? rowOf(1, 0) : rowOf(2, 0.22, 0.05));
};
