// What can be pointed at among the items and their slots.
import { Vector3 } from 'three/webgpu';

import { itemHotspot, slotHotspot } from '../../recipe/controls.ts';
import { clings, itemUnder, PLATE } from '../../sim/items/slot.ts';
import { type PickTarget, turnedTarget } from '../picking.ts';
import type { ItemView } from './item-view.ts';
import type { Items } from './items.ts';
import { LEVEL, raised } from './lie.ts';
import type { Whereabouts } from './whereabouts.ts';

/** Of the volume that stands for a slot's floor, in slice widths. */
const FLOOR_THICKNESS = 0.3;

export function itemTargets({ views, piles }: Items, where: Whereabouts): PickTarget[] {
  const loose = [...views.values()].filter(({ item }) => !clings(item, where.scene));
  // Behind a shut door or on a waiting plate an item can still be pointed out, but those take the click.
  const isAway = ({ item }: ItemView): boolean => {
    const ground = where.groundOf(item);
    return (
      Boolean(where.slots.get(item.slot)?.closed) || (ground !== PLATE && where.isDish(ground))
    );
  };
  const items = loose.map((view) => view.target(where.isLaden(view.item), isAway(view)));
  return [...items, ...[...piles.values()].flatMap((pile) => pile.targets())];
}

/** Of the food's own size, where it comes to rest, so that a camera does not chase it. */
export function restingTarget(view: ItemView): PickTarget {
  const size = view.sizeAt(view.rest.width);
  return turnedTarget(itemHotspot(view.item.id), raised(view.rest, size.y / 2), size);
}

/** One for each slot, but for those that have one among `given`. The tops of items are apart. */
export function slotTargets(
  { views }: Items,
  where: Whereabouts,
  given: readonly PickTarget[],
): { floors: PickTarget[]; tops: PickTarget[] } {
  const [floors, tops]: [PickTarget[], PickTarget[]] = [[], []];
  for (const [id, { position, turn = LEVEL, width, depth = width }] of where.views) {
    const hotspot = slotHotspot(id);
    if (!where.slots.has(id) || given.some((target) => target.hotspot === hotspot)) continue;
    const under = views.get(itemUnder(id, where.scene)?.id ?? '');
    const size = new Vector3(width, FLOOR_THICKNESS, depth);
    if (under) tops.push({ ...under.target(false, false), hotspot, anchor: position });
    else floors.push({ ...turnedTarget(hotspot, { position, turn }, size), backdrop: true });
  }
  return { floors, tops };
}
