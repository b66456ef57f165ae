import type { StationWords } from '../../../ui/station-words.ts';
import type { Draught } from '../workings.ts';

export const WORDS: StationWords<Draught, null> = {
  events: { doorCreaked: 'The door creaks. A gust is coming' },
};
