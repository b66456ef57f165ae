import { Asked, browningKey, INSIDE_KEYS } from '../../recipe/keys.ts';
import { type Recipe, tasksAt } from '../../recipe/recipe.ts';
import type { Listing } from '../../recipe/station.ts';
import { sourceNames } from '../../sim/sources/fuels.ts';
import { alike, SHARE } from '../../sim/tuning.ts';
import { BOARD, COMMANDS, GRATE, type Grilling } from './state.ts';
import { type GrillTuning, TUNING } from './tuning.ts';

const GRILLS = ['charcoal', 'gas_grill'];
/** Past this, fat drips and the bars' marks are char. */
const DARKEST = 0.58;
const SLOW = { min: 0.1, max: 30 };

export const grillOf = ({ day }: Recipe): string => day.gear['grill'] ?? 'charcoal';

export const STATION: Listing<GrillTuning, Grilling> = {
  commands: COMMANDS,
  tuning: TUNING,
  ranges: {
    ...alike(SHARE, 'airBrowns', 'lumpiness', 'grip', 'heatKept', 'depthKept', 'stoke'),
    ...alike(SHARE, 'passes.openAir', 'sideBySide', 'throughCoals', 'throughBowl'),
    ...alike({ min: 0.2, max: 2 }, 'strength', 'reluctance'),
    ...alike(SLOW, 'depthOutlastsHeat', 'lidKeeps', 'dousedSeconds', 'seconds', 'drainsSeconds'),
    ...alike({ min: 1, max: 100 }, 'fuel', 'capacity'),
    ...alike({ min: 0.1, max: 8 }, 'burnRate', 'cooling'),
    ignition: { min: 400, max: 900 },
    hemKilograms: { min: 0.001, max: 0.05 },
    'thrown.flame': { min: 1, max: 4 },
    onBar: { min: 0, max: 2 },
    inGap: { min: 0, max: 2 },
    'flares.heat': { min: 0, max: 0.5 },
    'flares.none': { min: 0, max: 40 },
  },
  mishaps: ['bench.flares', 'bench.ash', 'grill.soot'],
  lessons: ['grilling', 'bottles', 'fires'],
  mistakes: ['leavesThem', 'spraysTheFat'],
  look: { label: 'To the grill', key: '.', hotspots: ['grillLid', 'grillDial', 'chimney'] },
  gear: [
    {
      id: 'grill',
      label: 'Grill',
      names: sourceNames(GRILLS),
      used: grillOf,
      options: (recipe) => (tasksAt('grill', recipe).length > 0 ? GRILLS : []),
    },
  ],
  verbs: {
    grill: {
      done: 'grilled',
      heatsIn: GRATE,
      keys: { ...browningKey(0.2, DARKEST), ...INSIDE_KEYS, greasy: Asked },
      defaults: {},
      start: BOARD,
      place: 'backyard',
    },
  },
};
