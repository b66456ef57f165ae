import type { Listing } from '../../recipe/station.ts';
import { COMMANDS, LESSONS } from './state.ts';
import { type OutdoorsTuning, TUNING } from './tuning.ts';

export const STATION: Listing<OutdoorsTuning> = {
  commands: COMMANDS,
  tuning: TUNING,
  ranges: {
    lastGasp: { min: 0, max: 1 },
    tipKilograms: { min: 0.00005, max: 0.001 },
    tinderKilograms: { min: 0.00001, max: 0.0002 },
    lagSeconds: { min: 0.1, max: 30 },
    mostBites: { min: 0, max: 3, whole: true },
    'gull.none': { min: 0, max: 3 },
  },
  verbs: {},
  mishaps: ['bench.gull'],
  lessons: LESSONS,
  mistakes: ['ignoresTheWeather', 'ignoresTheGull', 'ignoresTheBottle'],
  comesUnasked: ({ place }) => place.site !== undefined,
};
