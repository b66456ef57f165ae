import { onTray, rowOf } from '../../../render/larder/holders.ts';
import { cutOf, flecks, speck, speckled, spindle } from '../../../render/larder/morsels.ts';
import type { ShelfProp, ShelfProps } from '../../../render/larder/shelf-prop.ts';
import { blend } from '../../../render/modelling/blend.ts';
import { assemble, placed } from '../../../render/modelling/parts.ts';
import type { Food } from '../../../sim/items/food.ts';

function sausages(): ShelfProp {
  const radii = [0.012, 0.062, 0.074, 0.076, 0.076, 0.076, 0.076, 0.074, 0.062, 0.012];
  const link = spindle(0.78, radii, 0.3, speckled([224, 138, 126], [196, 96, 92]), 0.07);
  return onTray(link, rowOf(4, 0.155));
}

function burgers({ outlines }: Food): ShelfProp {
  const mince = cutOf(outlines[0]!, 0.48, 0.1, 0.7, speckled([176, 48, 56], [226, 128, 122]));
  const piece = assemble([mince, flecks(26, [0.018, 0.007], [244, 200, 190], [0.19, 0.102, 0.19])]);
  return onTray(piece, [
    [-0.2, 0, -0.09, 0],
    [0.2, 0, -0.09, 1],
    [0, 0.08, 0.11, 2],
  ]);
}

function chops({ outlines }: Food): ShelfProp {
  const meat = cutOf(outlines[0]!, 0.66, 0.08, 0.4, (point, outward) =>
    outward > 0.8 ? [252, 238, 216] : blend([232, 146, 140], [210, 108, 112], speck(point)),
  );
  const bone = spindle(
    0.6,
    [0.035, 0.03, 0.026, 0.026, 0.036],
    0.5,
    speckled([244, 226, 196]),
    -0.05,
  );
  const piece = assemble([meat, placed(bone, [0.1, 0.04, -0.14])]);
  return onTray(piece, rowOf(2, 0.24, 0.05));
}

const BY_KIND: Readonly<Record<string, (food: Food) => ShelfProp>> = {
  sausage: sausages,
  burger: burgers,
  chop: chops,
};

export const SHELF: ShelfProps = (food) => BY_KIND[food.kind]?.(food);
