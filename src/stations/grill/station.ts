import { Asked, browningKey, INSIDE_KEYS } from '../../recipe/keys.ts';
import { type Recipe, tasksAt } from '../../recipe/recipe.ts';
import type { Station } from '../../recipe/station.ts';
import { cookingLines, termsIn } from '../../recipe/ticket.ts';
import { UNSEEN } from '../../sim/cues.ts';
import { sourceNames } from '../../sim/sources/fuels.ts';
import { sourceProfile } from '../../sim/sources/profiles.ts';
import { alike, SHARE } from '../../sim/tuning.ts';
import { varied } from '../../sim/variation.ts';
import { SMOKE_ADVICE } from './advice.ts';
import { controls } from './controls.ts';
import { inspect, judge } from './judging.ts';
import { objection } from './objections.ts';
import { RULES } from './rules/grill.ts';
import {
  BOARD,
  burnsCoals,
  COMMANDS,
  GRATE,
  type Grilling,
  type GrillSetup,
  type GrillState,
} from './state.ts';
import { type GrillTuning, TUNING } from './tuning.ts';

const GRILLS = ['charcoal', 'gas_grill'];
/** Past this, fat drips and the bars' marks are char. */
const DARKEST = 0.58;
const SLOW = { min: 0.1, max: 30 };

const grillOf = ({ day }: Recipe): string => day.gear['grill'] ?? 'charcoal';

export const STATION: Station<GrillTuning, GrillSetup, GrillState, Grilling> = {
  rules: RULES,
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
      options: (recipe) => (tasksAt(RULES.id, recipe).length > 0 ? GRILLS : []),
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
      objection,
      ticket: (task) =>
        cookingLines(task, 'grilled', [
          task.portion.ids.length > 1 ? 'Both sides, all alike. No char.' : 'Both sides, no char.',
        ]),
      judge,
    },
  },
  setUp(tasks, recipe, tuning) {
    const source = sourceProfile(recipe.tuning, grillOf(recipe));
    const fuel = burnsCoals({ source }) ? 'coals' : 'gas';
    return {
      tuning,
      source,
      fuel: varied(tuning.fuels[fuel], `grill ${fuel}`, recipe.draw),
      portions: tasks.map(({ portion }) => portion.name),
      greasy: tasks.some(({ wanted }) => wanted.greasy),
    };
  },
  varying: ({ fuel }) => [fuel],
  controls,
  terms: (setup, { place }) =>
    termsIn([
      burnsCoals(setup) && !place.indoors ? 'No flare-ups, soot or ash.' : 'No flare-ups or soot.',
      setup.greasy && 'No water on fat. Save the towel.',
    ]),
  inspect,
  smokeAdvice: SMOKE_ADVICE,
  isAstir: ({ output, dial, chimney }) =>
    output + dial > UNSEEN || Number.isFinite(chimney?.lightTick),
  thermal: ({ bed, output }) => ({
    maps: [{ label: 'Grate', surface: bed, level: output, shape: 'round' }],
    thermometers: [],
  }),
};
