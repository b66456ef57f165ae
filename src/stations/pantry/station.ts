// The open kitchen's shelves, which have every food.
import type { Listing } from '../../recipe/station.ts';
import { COMMANDS } from './state.ts';
import { TUNING } from './tuning.ts';

export const STATION: Listing<typeof TUNING> = {
  commands: COMMANDS,
  tuning: TUNING,
  look: { label: 'To the pantry', key: '\\', hotspots: ['shelves'] },
  verbs: {},
  lessons: ['pantry'],
  mishaps: ['idea.fit', 'idea.effort'],
};
