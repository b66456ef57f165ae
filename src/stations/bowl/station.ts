import * as v from 'valibot';

import type { Listing } from '../../recipe/station.ts';
import { whole } from '../../sim/commands.ts';
import { alike, SHARE } from '../../sim/tuning.ts';
import { COMMANDS, MOST_MADE, SIDE, type Wanted } from './state.ts';
import { type BowlTuning, TUNING } from './tuning.ts';

export const STATION: Listing<BowlTuning, Wanted> = {
  commands: COMMANDS,
  tuning: TUNING,
  ranges: {
    ...alike(SHARE, 'spread', 'smoothFrom'),
    ...alike({ min: 0.05, max: 0.5 }, 'radius', 'freshStreak'),
    ...alike({ min: 1, max: 6, whole: true }, 'flakesPerTap', 'cavesInAt', 'mostEggs'),
    ...alike({ min: 0, max: 100 }, 'flakes.full', 'flakes.none', 'tough.full', 'tough.none'),
    taps: { min: 1, max: 8 },
  },
  mistakes: ['heavyHanded', 'halfHearted', 'none'],
  look: { label: 'To the bowl', key: "'", hotspots: ['mixingBowl'] },
  verbs: {
    crack: {
      done: 'cracked',
      inMornings: true,
      heatsIn: null,
      keys: {},
      defaults: {},
      start: SIDE,
    },
    whisk: {
      done: 'whisked',
      inMornings: true,
      heatsIn: null,
      keys: { makes: v.optional(whole(1, MOST_MADE)) },
      defaults: {},
      start: SIDE,
    },
  },
};
