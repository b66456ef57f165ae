// Where a morning's plates wait, while another is in front of the cook.
import type { Listing } from '../../recipe/station.ts';
import { type PassTuning, TUNING } from './tuning.ts';

/** A fitting. It keeps every plate that is waiting in warm air. */
export const WARMING_DRAWER = 'warming_drawer';

export const STATION: Listing<PassTuning> = {
  commands: [],
  tuning: TUNING,
  fittings: [WARMING_DRAWER],
  verbs: {},
  comesUnasked: ({ day }) => day.tickets !== undefined,
};
