import { isAtWork, itemsIn, slotsIn, stationOf } from '../sim/items/slot.ts';
import type { Scene } from '../sim/state.ts';

/** The stations that are cooking something while the cook looks at another, in the kitchen's order. */
export function unwatchedStations(scene: Scene): string[] {
  const cooking = [...slotsIn(scene).values()].filter(
    (slot) => isAtWork(slot) && itemsIn(slot.id, scene).length > 0,
  );
  return [...new Set(cooking.map(({ id }) => stationOf(id, scene)))].filter(
    (id) => id !== scene.kitchen.focus,
  );
}
