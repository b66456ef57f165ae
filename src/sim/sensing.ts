// Which fields are probed, and what the rules make of the answers.
import { drynessOf } from '../engine/fields/layout.ts';
import { bareSides, foodOf, type Item, sidesOf } from './items/item.ts';
import { hasArrived, isAtWork, PLATE, slotsIn, stationOf } from './items/slot.ts';
import { type Readings, summaryIn, type Watch } from './readings.ts';
import type { Scene } from './state.ts';
import { stationsIn } from './station.ts';

export function kitchenWatches(scene: Scene): Watch[] {
  const { items, focus, rail } = scene.kitchen;
  const slots = slotsIn(scene);
  // A morning's cook goes by the small pictures of whatever else is on the heat, too.
  const isPeeked = ({ slot }: Item): boolean => rail !== undefined && isAtWork(slots.get(slot));
  const ofItems = items.flatMap((item) => {
    const food = foodOf(item, scene);
    const inView =
      ([focus, PLATE].includes(stationOf(item.slot, scene)) || isPeeked(item)) &&
      !slots.get(item.slot)?.hidden &&
      hasArrived(item, scene);
    return bareSides(food).flatMap((side): Watch[] => [
      { surface: item.faces[side], field: 'browning', onShow: inView && side === sidesOf(item)[0] },
      { surface: item.faces[side], field: drynessOf(food.surface), onShow: false },
    ]);
  });
  const ofStations = stationsIn(scene).flatMap(
    ({ rules, state, setup }) => rules.watches?.(state, setup, scene) ?? [],
  );
  return [...ofItems, ...ofStations];
}

/** `askedTick` is when the probes were sent. A surface may have changed hands since. */
export function senseKitchen(scene: Scene, all: Readings, askedTick: number): void {
  const { surfaces, items } = scene.kitchen;
  const readings = Object.fromEntries(
    Object.entries(all).filter(
      ([, { surface }]) => (surfaces[surface]?.takenTick ?? Infinity) < askedTick,
    ),
  );
  for (const item of items) {
    item.faces.forEach((face, side) => {
      const browning = summaryIn(readings, face, 'browning');
      const dryness = summaryIn(readings, face, drynessOf(foodOf(item, scene).surface));
      if (!browning || !dryness) return;
      item.doneness[side] = {
        browning: browning.mean,
        dryness: dryness.mean,
        charred: browning.reaching,
      };
    });
  }
  for (const { rules, state, setup } of stationsIn(scene))
    rules.sense?.(state, setup, readings, scene);
}
