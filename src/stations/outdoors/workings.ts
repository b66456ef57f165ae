import type { Workings } from '../../recipe/station.ts';
import { controls } from './controls.ts';
import { blame, inspect } from './judging.ts';
import { RULES } from './rules/outdoors.ts';
import type { OutdoorsSetup, OutdoorsState } from './state.ts';
import type { OutdoorsTuning } from './tuning.ts';

export const WORKINGS: Workings<OutdoorsTuning, OutdoorsSetup, OutdoorsState> = {
  rules: RULES,
  verbs: {},
  setUp: (_, { place: { site } }, tuning) => ({ tuning, site }),
  controls,
  terms: ({ site }) => (site?.visitor === 'gull' ? ['None for the gull.'] : []),
  inspect,
  blame,
  // Out of doors there is always a wind.
  isAstir: (_, { site }) => site !== undefined,
};
