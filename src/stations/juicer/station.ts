import * as v from 'valibot';

import type { Listing } from '../../recipe/station.ts';
import { alike, SHARE } from '../../sim/tuning.ts';
import { COMMANDS, SAUCER } from './commands.ts';
import { type JuicerTuning, TUNING } from './tuning.ts';

export const STATION: Listing<JuicerTuning> = {
  commands: COMMANDS,
  tuning: TUNING,
  ranges: {
    coneRadius: { min: 0.05, max: 0.5 },
    'pips.none': { min: 1, max: 12 },
    ...alike(SHARE, 'unpressed', 'untorn', 'cushion', 'mostSpilt', 'brimsFrom', 'floodSpills'),
    ...alike({ min: 0.01, max: 1 }, 'holds', 'drainsPerSecond', 'blockingPulp', 'leastOpen'),
  },
  mishaps: ['bench.juice', 'juice.place'],
  look: { label: 'To the juicer', key: ']', hotspots: ['juicer'] },
  verbs: {
    juice: {
      done: 'juiced',
      heatsIn: null,
      keys: { on: v.optional(v.string()) },
      defaults: {},
      start: SAUCER,
    },
  },
};
