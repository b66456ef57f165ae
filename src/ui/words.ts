import type { KitchenSetup, Scene } from '../sim/state.ts';
import { type LiveStation, stationsIn } from '../sim/station.ts';
import type { StationWords } from './station-words.ts';

const MODULES = import.meta.glob<StationWords>('../stations/*/present/words.ts', {
  import: 'WORDS',
});
const loaded = new Map<string, StationWords | undefined>();

/** A station says nothing until this has resolved. */
export async function loadWords({ stations }: KitchenSetup): Promise<void> {
  const load = async (id: string): Promise<unknown> =>
    loaded.set(id, await MODULES[`../stations/${id}/present/words.ts`]?.());
  await Promise.all(stations.map(({ rules }) => load(rules.id)));
}

/** Each station in the kitchen, with its words. */
export function speakersIn(scene: Scene): (LiveStation & { id: string; words: StationWords })[] {
  return stationsIn(scene).map((station) => {
    const { id } = station.rules;
    return { ...station, id, words: loaded.get(id) ?? {} };
  });
}

/** An event's kind is one station's, or else the kitchen's. */
export function stationCaption(kind: string): string | ((text: string) => string) | undefined {
  return [...loaded.values()].find((words) => words?.events?.[kind])?.events?.[kind];
}
