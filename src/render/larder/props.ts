// Finds each food's shelf prop in its family's folder.
import type { Food } from '../../sim/items/food.ts';
import { assemble } from '../modelling/parts.ts';
import { blend } from '../modelling/blend.ts';
import { inBasket, onTray, rowOf } from './holders.ts';
import { ball, cutOf, speckled } from './morsels.ts';
import type { ShelfProp, ShelfProps } from './shelf-prop.ts';

const FAMILIES = import.meta.glob<ShelfProps>('../../foods/*/present/shelf.ts', {
  import: 'SHELF',
});

const MOST_PIECES = 8;

/** From its row alone: balls in a basket, or its outlines on a tray. */
export function plainProp(food: Food): ShelfProp {
  const colour = food.ramp[0]![1];
  const darker = blend(colour, [60, 30, 20], 0.25);
  if (food.form === 'ball')
    return inBasket(ball([0.19, 0.18, 0.19], 0.5, speckled(colour, darker)));
  const pieces = food
    .cut(1)
    .slice(0, MOST_PIECES)
    .map((outline) =>
      cutOf(outline, 0.72, 0.09, 0.6, (_, outward) => (outward < 0.9 ? colour : darker)),
    );
  return onTray(assemble(pieces), rowOf(1, 0));
}

export async function shelfPropOf(food: Food): Promise<ShelfProp> {
  const own = await FAMILIES[`../../foods/${food.family}/present/shelf.ts`]?.();
  return own?.(food) ?? plainProp(food);
}
