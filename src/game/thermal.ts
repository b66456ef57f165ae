// What a thermal camera is pointed at: where the heat lies, and how hot things are.
import { stationCalled } from '../content/catalogue.ts';
import type { Thermal } from '../recipe/station.ts';
import { coreKelvin, kelvinThrough } from '../sim/items/inside.ts';
import { foodOf, lowerFace, upperFace } from '../sim/items/item.ts';
import { PLATE, slotsIn, stationOf } from '../sim/items/slot.ts';
import type { Scene } from '../sim/state.ts';
import { stationIn } from '../sim/station.ts';

export interface ThermalPicture extends Thermal {
  /** Kelvin through the food, from its upper face down. Empty with no food. */
  readonly section: readonly number[];
}

/** Of the station being looked at, and the first item there or else on the plate. */
export function thermalOf(scene: Scene): ThermalPicture {
  const { focus, items } = scene.kitchen;
  const { state, setup } = stationIn(focus, scene);
  const { maps, thermometers } = stationCalled(focus).thermal?.(state, setup) ?? {
    maps: [],
    thermometers: [],
  };
  const here = [focus, PLATE].flatMap((station) =>
    items.filter(({ slot }) => stationOf(slot, scene) === station),
  );
  const item = here.find(({ fresh }) => !fresh) ?? here[0];
  if (!item) return { maps, thermometers, section: [] };
  const contacts = slotsIn(scene).get(item.slot)?.contacts?.(item, foodOf(item, scene));
  const [above = 0, below = 0] = contacts?.map(({ power = 0 }) => power) ?? [];
  const side =
    below > above
      ? { label: 'Underside', surface: lowerFace(item) }
      : { label: 'Reaching it', surface: upperFace(item) };
  const section = kelvinThrough(item.inside);
  return {
    maps: [...maps, { ...side, level: Math.max(above, below), shape: 'outline' }],
    thermometers: [...thermometers, ['Middle', coreKelvin(item.inside)]],
    section: item.flipped ? section.toReversed() : section,
  };
}
