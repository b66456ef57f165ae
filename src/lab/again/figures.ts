// What can be measured of food at any tick, whether or not there is anything to judge.
import { fieldOf, type FieldName, type SurfaceWords } from '../../engine/fields/layout.ts';
import { AMOUNT_ONE } from '../../engine/math/fixed.ts';
import { mean, standardDeviation } from '../../engine/math/scalar.ts';
import { ZERO_CELSIUS } from '../../heat/core.ts';
import { is } from '../../sim/items/food.ts';
import { coreKelvin } from '../../sim/items/inside.ts';
import {
  bareSides,
  foodOf,
  type Item,
  itemsOf,
  lowerFace,
  upperFace,
} from '../../sim/items/item.ts';
import { isOwn } from '../../sim/service/rail.ts';
import type { Scene } from '../../sim/state.ts';

/** In the order shown. A figure is given to `digits` places. */
export const FIGURES = {
  top: { label: 'Browning, top', digits: 2 },
  underside: { label: 'Browning, under', digits: 2 },
  unevenness: { label: 'Unevenness', digits: 3 },
  charred: { label: 'Charred, %', digits: 0 },
  dryness: { label: 'Dryness', digits: 2 },
  middle: { label: 'Middle, °C', digits: 1 },
} as const;

export interface PortionFigures {
  readonly name: string;
  readonly values: Readonly<Record<keyof typeof FIGURES, number>>;
}

/** By the name of each portion on the order in hand. */
export type Figures = ReadonlyMap<string, PortionFigures>;

type Surfaces = ReadonlyMap<number, SurfaceWords>;

function measure(items: readonly Item[], scene: Scene, surfaces: Surfaces): PortionFigures {
  const onFood = (faces: readonly number[], field: FieldName): number[] =>
    faces.flatMap((face) => {
      const words = surfaces.get(face)!;
      const mask = fieldOf(words, 'mask');
      const inside = fieldOf(words, field).filter((_, texel) => mask[texel]! > 0);
      return Array.from(inside, (word) => word / AMOUNT_ONE);
    });
  const food = foodOf(items[0]!, scene);
  const faces = items.flatMap((item) => bareSides(food).map((side) => item.faces[side]));
  const browning = onFood(faces, 'browning');
  const { charFrom } = scene.setup.cooking;
  return {
    name: food.name,
    values: {
      top: mean(onFood(items.map(upperFace), 'browning')),
      underside: is(food, 'dish') ? 0 : mean(onFood(items.map(lowerFace), 'browning')),
      unevenness: standardDeviation(browning),
      charred: 100 * mean(browning.map((value) => Number(value >= charFrom))),
      dryness: mean(onFood(faces, 'dryness')),
      middle: mean(items.map(({ inside }) => coreKelvin(inside))) - ZERO_CELSIUS,
    },
  };
}

export function figuresOf(scene: Scene, surfaces: Surfaces): Figures {
  const inHand = scene.kitchen.items.filter((item) => isOwn(item, scene));
  const portions = [...new Set(inHand.map(({ portion }) => portion))];
  return new Map(
    portions.map((portion) => [portion, measure(itemsOf(portion, scene), scene, surfaces)]),
  );
}
