// Where a morning's plates wait, while another is in front of the cook.
import type { Listing } from '../../recipe/station.ts';

/** A fitting. It keeps every plate that is waiting in warm air. */
export const WARMING_DRAWER = 'warming_drawer';

export const TUNING = {
  /** The drawer's air, and from that into the food in W/m²K. It is too cool to cook anything. */
  drawer: { celsius: 62, h: 30 },
};
export type PassTuning = typeof TUNING;

export const STATION: Listing<PassTuning> = {
  commands: [],
  tuning: TUNING,
  fittings: [WARMING_DRAWER],
  verbs: {},
  comesUnasked: ({ day }) => day.tickets !== undefined,
};
