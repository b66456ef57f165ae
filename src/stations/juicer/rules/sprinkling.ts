// A drink that is put on another item is shaken out over it. It lies there as drops, which wet it.
import { circle, depthInside, mirroredBy, type Outline } from '../../../engine/math/geometry.ts';
import { randomStream } from '../../../engine/math/random.ts';
import { remeasure } from '../../../sim/items/becoming.ts';
import { fullnessOf } from '../../../sim/items/drink.ts';
import { is } from '../../../sim/items/food.ts';
import { foodOf, type Item, mirroringOf, outlinesOf } from '../../../sim/items/item.ts';
import { renewFaces } from '../../../sim/items/making.ts';
import { hasArrived, itemUnder } from '../../../sim/items/slot.ts';
import type { Scene, TickContext } from '../../../sim/state.ts';

const DROPS_IN_A_GLASS = 48;
/** In the grid widths of what they fall on. */
const DROP_RADIUS = { least: 0.018, most: 0.055 };
/** A food that is all edges gets fewer drops. */
const TRIES_FOR_A_DROP = 12;
/** It is too thin to shade or to cool what it lies on. */
const AS_DROPS = { wetness: 1, room: { x: 0.05, y: 0.05 } };

function dropsOn(under: Item, drink: Item, scene: Scene): Outline[] {
  const random = randomStream(drink.seed, 'drops');
  const count = Math.ceil(DROPS_IN_A_GLASS * fullnessOf(drink, foodOf(drink, scene)));
  const outlines = outlinesOf(under, foodOf(under, scene));
  const mirrored = mirroringOf(under);
  const drops: Outline[] = [];
  for (let tries = count * TRIES_FOR_A_DROP; tries > 0 && drops.length < count; tries--) {
    const at = { x: random.between(0, 1), y: random.between(0, 1) };
    const radius = random.between(DROP_RADIUS.least, DROP_RADIUS.most);
    if (!outlines.some((outline) => depthInside(outline, at) > radius)) continue;
    drops.push(circle(mirroredBy(at, mirrored), radius));
  }
  return drops;
}

export function sprinkleDrinks(context: TickContext): void {
  for (const item of context.kitchen.items) {
    if (item.own || !is(foodOf(item, context), 'drink') || !hasArrived(item, context)) continue;
    const under = itemUnder(item.slot, context);
    if (!under) continue;
    const outlines = dropsOn(under, item, context);
    remeasure(item, { ...AS_DROPS, outlines, width: foodOf(under, context).width }, context);
    item.turned = false;
    renewFaces(item, context);
    context.events.push({ kind: 'sprinkled' });
  }
}
