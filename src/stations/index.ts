import type { Station } from '../recipe/station.ts';

/** Every folder here, in the order in which they are stepped. */
const FOLDERS = [
  // The weather comes before the flames that feel it.
  'outdoors',
  'oven',
  'toaster',
  'knife',
  'hob',
  'grill',
  'torch',
  'board',
  'grater',
  'juicer',
  'bowl',
  'pantry',
  'plate',
];

const MODULES = import.meta.glob<Station>('./*/station.ts', { eager: true, import: 'STATION' });

export const STATIONS: readonly Station[] = FOLDERS.map(
  (folder) => MODULES[`./${folder}/station.ts`]!,
);
