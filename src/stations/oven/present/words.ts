import type { Doneness } from '../../../scoring/cooking.ts';
import type { StationWords } from '../../../ui/station-words.ts';
import { type OvenPercept, type OvenState } from '../state.ts';

export const WORDS: StationWords<OvenState, OvenPercept, Doneness> = {
  events: {
    doorOpened: 'The door creaks open',
    doorShut: 'The door thumps shut',
    topHeatOn: 'Click. The element in the roof hums',
    topHeatOff: 'Click. The top heat is off',
  },
};
