import { StationModules } from '../game/station-modules.ts';
import type { StationWords } from './station-words.ts';

export const STATION_WORDS = new StationModules(
  import.meta.glob<StationWords>('../stations/*/present/words.ts', { import: 'WORDS' }),
);

/** An event's kind is one station's, or else the kitchen's. */
export function stationCaption(kind: string): string | ((text: string) => string) | undefined {
  return STATION_WORDS.all.find(({ events }) => events?.[kind])?.events?.[kind];
}
