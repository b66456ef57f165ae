import { STATION_PROMPTS } from '../../src/prompts/prompts.ts';
import { STATION_WORDS } from '../../src/ui/words.ts';

export const loadWords = (setup) =>
  Promise.all([STATION_WORDS.load(setup), STATION_PROMPTS.load(setup)]);
