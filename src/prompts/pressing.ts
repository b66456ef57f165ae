// Which step is prompted, when a cook has begun several at once.
import type { DayScene } from '../game/plan.ts';
import { shareItem, type Task } from '../recipe/recipe.ts';
import type { Doneness } from '../scoring/cooking.ts';
import { itemsOf } from '../sim/items/item.ts';
import { isAtWork, slotsIn, stationOf } from '../sim/items/slot.ts';

/** Food that is out of sight calls the cook away from other food at this share of its colour. */
export const CALLS_FROM_SHARE = 0.6;
/** It has to be this far ahead of the food in view, so that the cook is not sent to and fro. */
const LEAD_SHARE = 0.15;

/** The share of its colour that its darkest side has, or null if none of it is on the heat. */
export function shareOnHeat(
  { portion, station, wanted }: Task<Doneness>,
  scene: DayScene,
): number | null {
  const slots = slotsIn(scene);
  const sides = itemsOf(portion.name, scene)
    .filter(({ slot }) => stationOf(slot, scene) === station && isAtWork(slots.get(slot)))
    .flatMap(({ doneness }) => doneness.map(({ browning }) => browning));
  return sides.length > 0 ? Math.max(...sides) / (wanted.browning || Infinity) : null;
}

/** Of the unfinished tasks: what is on the heat and nearest to burning, or else the first. */
export function mostPressing(open: readonly Task[], scene: DayScene): Task | undefined {
  const onHeat = open.flatMap((task) => {
    const isNext = task.heats && open.find((other) => shareItem(other, task)) === task;
    const share = isNext ? shareOnHeat(task, scene) : null;
    if (share === null) return [];
    const isInView = task.station === scene.kitchen.focus;
    return [{ task, need: isInView ? Math.max(share + LEAD_SHARE, CALLS_FROM_SHARE) : share }];
  });
  return onHeat.toSorted((first, second) => second.need - first.need)[0]?.task ?? open[0];
}
