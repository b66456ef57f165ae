import { loadKernels } from '../engine/fields/kernels/shipped.ts';
import type { Listing, Station, Workings } from '../recipe/station.ts';
import { WORKINGS } from './workings.ts';

/** Every folder here, in the order in which they are stepped. */
const FOLDERS = [
  // The weather comes before the flames that feel it.
  'outdoors',
  'draught',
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
  'pass',
  'plate',
];

const MODULES = import.meta.glob<Listing | Station>('./*/station.ts', {
  eager: true,
  import: 'STATION',
});

const listingOf = (id: string): Listing | Station => MODULES[`./${id}/station.ts`]!;

function workingsOf(id: string): (typeof WORKINGS)[string] {
  const listing = listingOf(id);
  return 'rules' in listing ? listing : WORKINGS[`./${id}/workings.ts`]!;
}

function joined(listing: Listing, workings: Workings): Station {
  const verbs = Object.entries(listing.verbs).map(
    ([name, verb]) => [name, { ...verb, ...workings.verbs[name]! }] as const,
  );
  return { ...listing, ...workings, verbs: Object.fromEntries(verbs) };
}

const atHand = new Map<string, Station>();
for (const id of FOLDERS) {
  const workings = workingsOf(id);
  if (typeof workings !== 'function') atHand.set(id, joined(listingOf(id), workings));
}

export const STATIONS: readonly (Listing & { readonly id: string })[] = FOLDERS.map((id) => ({
  ...listingOf(id),
  id,
}));

/** Their workings, and the kernels that those run. Only the built page has anything to wait for. */
export async function loadStations(ids: readonly string[] = FOLDERS): Promise<void> {
  const loading = ids.map(async (id) => {
    const load = workingsOf(id);
    if (typeof load !== 'function') return;
    const [workings] = await Promise.all([load(), loadKernels()]);
    if (!atHand.has(id)) atHand.set(id, joined(listingOf(id), workings));
  });
  await Promise.all(loading);
}

/** With its workings, which the page must have loaded. */
export function stationCalled(id: string): Station {
  const station = atHand.get(id);
  if (!station) throw new Error(`The station "${id}" has not been loaded.`);
  return station;
}
