// The open door of a draughty kitchen. The wind itself is the place's: this only gives warning of it.
import type { Listing } from '../../recipe/station.ts';

export const STATION: Listing<object> = {
  commands: [],
  tuning: {},
  verbs: {},
  comesUnasked: ({ place }) => place.draughty === true,
};
