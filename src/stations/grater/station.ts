import * as v from 'valibot';

import type { Listing } from '../../recipe/station.ts';
import { PLATE } from '../../sim/items/slot.ts';
import { COMMANDS } from './state.ts';
import { type GraterTuning, TUNING } from './tuning.ts';

export const STATION: Listing<GraterTuning> = {
  commands: COMMANDS,
  tuning: TUNING,
  ranges: {
    strokeGrids: { min: 0.1, max: 1 },
    scatterGrids: { min: 0.02, max: 0.2 },
    blockStrokes: { min: 4, max: 36, whole: true },
    clogShreds: { min: 1, max: 120, whole: true },
    'hand.lagSeconds': { min: 1, max: 180 },
    roomLagSeconds: { min: 1, max: 360 },
    heapArea: { min: 0.05, max: 1 },
  },
  mishaps: ['bench.shreds', 'bench.smear'],
  mistakes: ['heapsIt', 'none'],
  look: { label: 'To the grater', key: '[', hotspots: ['grater'] },
  verbs: {
    grate: {
      done: 'grated',
      heatsIn: null,
      keys: { on: v.optional(v.string()) },
      defaults: {},
      // The first of them is then put in hand.
      start: PLATE,
    },
  },
};
