import type { Station } from '../../recipe/station.ts';
import type { Finding } from '../../scoring/finding.ts';
import type { Served } from '../../scoring/served.ts';
import { mishap } from '../../scoring/tally.ts';
import { controls } from './controls.ts';
import { RULES } from './rules/outdoors.ts';
import { COMMANDS, type OutdoorsSetup, type OutdoorsState } from './state.ts';
import { type OutdoorsTuning, TUNING } from './tuning.ts';

function inspect(_: Served, { tuning }: OutdoorsSetup, { gull }: OutdoorsState): Finding[] {
  if (!gull) return [];
  return mishap({
    key: 'bench.gull',
    label: 'The gull',
    value: gull.bites,
    marking: tuning.standards.gull,
    measured: gull.bites === 1 ? 'one bite' : `${gull.bites} bites`,
    target: 'none',
    advice: 'It cries and circles before it dives. Shoo it, or put the lid on.',
    fault: 'bench.gull',
  });
}

export const STATION: Station<OutdoorsTuning, OutdoorsSetup, OutdoorsState> = {
  rules: RULES,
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
  lessons: ['camping', 'slopes'],
  mistakes: ['ignoresTheWeather', 'ignoresTheGull', 'ignoresTheBottle'],
  comesUnasked: ({ place }) => place.site !== undefined,
  setUp: (_, { place: { site } }, tuning) => ({ tuning, site }),
  controls,
  terms: ({ site }) => (site?.visitor === 'gull' ? ['None for the gull.'] : []),
  inspect,
  // Out of doors there is always a wind.
  isAstir: (_, { site }) => site !== undefined,
};
