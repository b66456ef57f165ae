import type { StationWords } from '../../../ui/station-words.ts';

export const WORDS: StationWords = {
  events: { thrownAway: 'A thud, and the bin’s lid claps shut' },
};
