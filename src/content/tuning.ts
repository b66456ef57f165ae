import { FAMILIES } from '../foods/index.ts';
import { COOKING_MATERIALS } from '../heat/core.ts';
import { SHARED_STANDARDS } from '../scoring/standards.ts';
import { FUELS, HEATSOURCE_SKUS } from '../sim/sources/fuels.ts';
import { COOKING, HOT_SPOTS, WEATHER } from '../sim/tuning.ts';
import { STATIONS } from '../stations/index.ts';
import { PLACES } from './places.ts';

/**
 * Raise this with any change to a default, a rule or a kernel that changes what a recorded cook
 * does. A replay names the version that it was cooked under.
 */
export const RULES_VERSION = 10;

const SHARED = {
  cooking: COOKING,
  foods: Object.fromEntries(FAMILIES.flatMap(({ foods }) => Object.entries(foods))),
  fuels: FUELS,
  sources: HEATSOURCE_SKUS,
  hotSpots: HOT_SPOTS,
  places: PLACES,
  weather: WEATHER,
  judge: SHARED_STANDARDS,
  materials: COOKING_MATERIALS,
};

/** Each station's own is under its id. */
export type Tuning = typeof SHARED & Readonly<Record<string, object>>;

/** Every number in here but the materials' can be tuned by its dotted path, such as "foods.white.sugar". */
export const DEFAULT_TUNING: Tuning = {
  ...SHARED,
  ...Object.fromEntries(STATIONS.map(({ id, tuning }) => [id, tuning])),
};
