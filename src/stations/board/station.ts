import * as v from 'valibot';

import { Asked, numberFrom } from '../../recipe/keys.ts';
import type { Listing } from '../../recipe/station.ts';
import { whole } from '../../sim/commands.ts';
import { PLATE } from '../../sim/items/slot.ts';
import { alike, SHARE } from '../../sim/tuning.ts';
import { type Chopping, COMMANDS } from './commands.ts';
import { type BoardTuning, TUNING } from './tuning.ts';

/** A fitting. */
export const SHARP_KNIFE = 'sharp_knife';

export const USUAL_CHOPPING: Chopping = { millimetres: 12, diced: false };

export const STATION: Listing<BoardTuning, Chopping> = {
  commands: COMMANDS,
  tuning: TUNING,
  ranges: {
    ...alike(SHARE, 'friction', 'wet', 'dry', 'share', 'film'),
    ...alike({ min: 0.02, max: 2 }, 'edge', 'sharpEdge'),
    thinnestMetres: { min: 0.002, max: 0.006 },
    reachMetres: { min: 0.002, max: 0.03 },
    spreading: { min: 0, max: 0.125 },
    slope: { min: 0, max: 0.5 },
    none: { min: 0, max: 3 },
  },
  fittings: [SHARP_KNIFE],
  mistakes: ['presses', 'hacks', 'none'],
  look: { label: 'To the board', key: ',', hotspots: ['choppingBoard'] },
  verbs: {
    chop: {
      done: 'cut',
      inMornings: true,
      heatsIn: null,
      keys: {
        millimetres: v.optional(numberFrom(6, 24)),
        diced: Asked,
        pieces: v.nullish(whole(2, 8)),
      },
      defaults: USUAL_CHOPPING,
      // The first of them is then laid out under the knife.
      start: PLATE,
    },
  },
};
