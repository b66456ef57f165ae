import type { Day } from '../recipe/day.ts';

/**
 * Days as earlier releases had them, so that a cook of one keeps its number: the digest of each
 * without its gear, and that gear. A test of the frozen calendar says what is owed here.
 */
export const FORMER_DAYS: Readonly<Record<string, Day['gear']>> = {
  '8fe395e8': {},
  '1d7cd03b': {},
  f4f086ae: {},
  '79c8f2a8': {},
  '3aabacf6': {},
  e48c66f7: {},
  '82477575': { knife: 'drawer' },
  '2485c5e8': {},
  aba68c0e: {},
  d8ed61f3: {},
  c189c4f7: { toaster: 'cheap_toaster' },
  b1609ba2: {},
  '7136ea3e': {},
  '2e0df821': { oven: 'oven_gas' },
  '81b3b756': {},
  c47fb555: {},
  '56e94daf': { hob: 'electric' },
  '0a9990b2': { hob: 'induction' },
  dad3862e: {},
  fbe169d3: {},
  '426c0372': {},
  '6c8b108c': {},
  f433b1ff: {},
  adc95759: { grill: 'gas_grill' },
  '5a1b5e8f': { hob: 'camp_stove' },
  edaac41f: {},
  '9809b3cf': {},
  '2aee6a6d': {},
};
