import * as v from 'valibot';

import { idsOf } from '../../engine/ids.ts';
import { Asked, browningKey, INSIDE_KEYS, numberFrom } from '../../recipe/keys.ts';
import { type Recipe, type Task, tasksAt } from '../../recipe/recipe.ts';
import type { Listing, VerbListing } from '../../recipe/station.ts';
import { whole } from '../../sim/commands.ts';
import { sourceNames } from '../../sim/sources/fuels.ts';
import { alike, SHARE } from '../../sim/tuning.ts';
import { objection } from './recipe/objection.ts';
import { hobOf, takesAnyPan, USUAL_PAN, vesselsFor } from './recipe/setup.ts';
import { BOARD, COMMANDS, MOST_HELPINGS, PAN, SECOND_BURNER, type Wanted } from './rules/state.ts';
import { type HobTuning, TUNING } from './tuning.ts';
import { VESSELS } from './vessels.ts';

const HOBS = ['gas', 'electric', 'cheap_electric', 'induction'];
const PANS = ['carbon_steel', 'cast_iron', 'clad_pan'] as const;
const NONE = { min: 0, max: 0 };

const KEYS: v.ObjectEntries = {
  ...browningKey(0.3, 0.7),
  ...INSIDE_KEYS,
  basted: Asked,
  salted: Asked,
  rested: Asked,
  wokHei: Asked,
  even: Asked,
  helpings: v.optional(whole(1, MOST_HELPINGS)),
  vessels: v.optional(v.pipe(v.array(v.picklist(idsOf(VESSELS))), v.minLength(1), v.maxLength(3))),
  glassSeconds: v.optional(numberFrom(0, 60)),
};

function verbFor(done: string, defaults: Wanted): VerbListing<Wanted> {
  return { done, heatsIn: PAN, keys: KEYS, defaults, start: BOARD };
}

const tasksIn = (recipe: Recipe): Task<Wanted>[] => tasksAt('hob', recipe);

/** A stove out of doors is a part of the place. */
function hobsFor(recipe: Recipe): string[] {
  const tasks = recipe.place.indoors ? tasksIn(recipe) : [];
  const suits = (hob: string): boolean => {
    const day = { ...recipe.day, gear: { ...recipe.day.gear, hob } };
    return tasks.every((task) => objection(task, { ...recipe, day }) === null);
  };
  return tasks.length > 0 ? HOBS.filter(suits) : [];
}

export const STATION: Listing<HobTuning, Wanted> = {
  commands: COMMANDS,
  tuning: TUNING,
  ranges: {
    kilograms: { min: 0.05, max: 5 },
    'butter.kilograms': { min: 0.005, max: 0.1 },
    'knob.melting': { min: 0.2, max: 4 },
    'scales.melting': { min: -0.9, max: 0 },
    'contact.kilograms': NONE,
    width: { min: 1.5, max: 3 },
    ...alike(SHARE, 'rimLoss', 'tilt', 'upperShare', 'spoonGrids'),
    ...alike(SHARE, 'smoke.scorching', 'smoke.flare', 'smoke.butter'),
    h: { min: 1, max: 6000 },
    depth: { min: 0.5, max: 12 },
    'contact.depth': NONE,
    'butter.depth': NONE,
    kelvinPerLevel: { min: 5, max: 60 },
    lossWattsPerKelvin: { min: 1, max: 50 },
    smoothingCapacity: { min: 100, max: 6000 },
    wattsPerCentimetre: { min: 20, max: 1000 },
    lagSeconds: { min: 0.1, max: 30 },
    nearPeakShimmer: { min: 0.01, max: 0.8 },
    washedPerSecond: SHARE,
    ...alike(SHARE, 'grip', 'egg', 'curds', 'cake', 'sheet', 'aim'),
    radiusTexels: { min: 2, max: 15, whole: true },
    settingLagSeconds: { min: 0.1, max: 5 },
    'ladle.seconds': { min: 0.5, max: 6 },
    'burntButter.full': { min: 0, max: 30 },
    'burntButter.none': { min: 0, max: 60 },
    'breaths.full': { min: 1, max: 10, whole: true },
  },
  fittings: [SECOND_BURNER],
  mishaps: ['bench.spill', 'bench.burntButter'],
  lessons: ['searing', 'lifting', 'swapping', 'poking', 'tossing', 'boiling', 'frying'],
  mistakes: [
    'fullBlast',
    'trustsTheDial',
    'ignoresTheBeep',
    'flipsTooSoon',
    'leavesItAlone',
    'none',
  ],
  look: { label: 'To the hob', key: 'u', hotspots: ['hobDial', 'handle'] },
  gear: [
    {
      id: 'hob',
      label: 'Hob',
      names: sourceNames([...HOBS, 'camp_stove']),
      used: hobOf,
      options: hobsFor,
    },
    {
      id: 'pan',
      label: 'Pan',
      names: Object.fromEntries(PANS.map((id) => [id, VESSELS[id].name])),
      used(recipe) {
        const task = tasksIn(recipe).find(takesAnyPan) ?? tasksIn(recipe)[0];
        return task ? vesselsFor(task, recipe)[0] : (recipe.day.gear['pan'] ?? USUAL_PAN);
      },
      options: (recipe) => (tasksIn(recipe).some(takesAnyPan) ? PANS : []),
    },
  ],
  verbs: {
    fry: { ...verbFor('fried', { browning: 0.5 }), inMornings: true },
    boil: verbFor('boiled', { through: true }),
    deep_fry: verbFor('deep-fried', { browning: 0.5 }),
    pour: { done: 'poured', heatsIn: null, keys: {}, defaults: {}, start: BOARD },
  },
};
