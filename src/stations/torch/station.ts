import { browningKey } from '../../recipe/keys.ts';
import type { Listing } from '../../recipe/station.ts';
import type { Doneness } from '../../scoring/cooking.ts';
import { PLATE } from '../../sim/items/slot.ts';
import { COMMANDS, STAND } from './state.ts';
import { type TorchTuning, TUNING } from './tuning.ts';

export const STATION: Listing<TorchTuning, Doneness> = {
  commands: COMMANDS,
  tuning: TUNING,
  ranges: {
    flameRadius: { min: 0.05, max: 0.5 },
    'rim.mass': { min: 0.001, max: 0.02 },
    'base.mass': { min: 0.005, max: 0.1 },
    'rim.h': { min: 0, max: 2 },
    'base.h': { min: 0, max: 2 },
  },
  mishaps: ['bench.crack'],
  lessons: ['torching'],
  look: { label: 'To the torch', key: '/', hotspots: ['torch'] },
  verbs: {
    torch: {
      done: 'torched',
      heatsIn: STAND,
      keys: browningKey(0.35, 0.65),
      defaults: {},
      // The first of them is then laid out under the torch.
      start: PLATE,
    },
  },
};
