// A copy of a kitchen, laid out so that the verdict's shot shows its food at any tick.
import { is } from '../../sim/items/food.ts';
import { foodOf } from '../../sim/items/item.ts';
import { isTop, itemsIn, PLATE, topOf } from '../../sim/items/slot.ts';
import { isOwn } from '../../sim/service/rail.ts';
import type { KitchenState, Scene } from '../../sim/state.ts';

export const FACES = ['top', 'underside'] as const;
export type Face = (typeof FACES)[number];

/** A stack or a dish stays the right way up. */
export function laidOut({ kitchen: live, setup }: Scene, face: Face): KitchenState {
  const scene = { kitchen: structuredClone(live), setup };
  const { items, served, rail, tick } = scene.kitchen;
  // The verdict fetches a single order by itself, and elsewhere shows only what has been plated.
  const fetches = !served && (setup.isOpen || Boolean(rail));
  for (const item of items.filter((each) => isOwn(each, scene))) {
    item.arrivalTick = Math.min(item.arrivalTick, tick);
    item.flipTick = item.show.from = null;
    if (isTop(item.slot)) continue;
    if (fetches) item.slot = PLATE;
    const canTurn = !is(foodOf(item, scene), 'dish') && itemsIn(topOf(item), scene).length === 0;
    if (face === 'underside' && canTurn) item.flipped = !item.flipped;
  }
  return scene.kitchen;
}
