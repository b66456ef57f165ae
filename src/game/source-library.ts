// Heat sources and weather as the `toastsim` library offers them: the kitchen's own rules, behind
// checks that name the argument at fault and run before anything is changed.
import * as v from 'valibot';

import { PLACES } from '../content/places.ts';
import {
  FUELS as FUEL_TABLE,
  HEATSOURCE_SKUS as SKU_TABLE,
  type SourceSku,
} from '../sim/sources/fuels.ts';
import { DEFAULT_TUNING } from '../content/tuning.ts';
import {
  createEnvironment,
  type Environment,
  releaseSmoke,
  stepEnvironment,
} from '../sim/sources/environment.ts';
import {
  createSource,
  FULL_OUTPUT,
  type HeatSource,
  type SourceProfile,
  stepSource,
  stokeBed,
  turnKnob,
} from '../sim/sources/source.ts';
import { checked } from '../formats/text/input-error.ts';
import { DEFAULT_SEED, SeedSchema } from './plan.ts';
import { sourceIds, sourceProfile } from '../sim/sources/profiles.ts';

function frozenCopy<Table extends Record<string, object>>(table: Table): Table {
  const rows = Object.entries(table).map(([id, row]) => [id, Object.freeze({ ...row })]);
  return Object.freeze(Object.fromEntries(rows) as Table);
}

export const FUELS: Readonly<Record<keyof typeof FUEL_TABLE, SourceProfile>> =
  frozenCopy(FUEL_TABLE);
export const HEATSOURCE_SKUS: Readonly<Record<keyof typeof SKU_TABLE, SourceSku>> =
  frozenCopy(SKU_TABLE);

const Quantity = v.pipe(v.number(), v.finite(), v.minValue(0));
const Share = v.pipe(Quantity, v.maxValue(1));

const ProfileSchema = v.strictObject({
  name: v.string(),
  tell: v.picklist(['flame', 'coil', 'plate', 'coals', 'element']),
  rise: Quantity,
  fall: Quantity,
  max: v.pipe(Quantity, v.maxValue(FULL_OUTPUT)),
  unevenness: Share,
  hotSpot: Share,
  hotTop: Share,
  hotRise: Share,
  flame: v.boolean(),
  flareGain: Quantity,
  needsFerrous: v.boolean(),
  fan: v.boolean(),
  bedSeconds: Quantity,
});

// These two are plain objects that a caller may have written to, or mixed up.
const SourceSchema = v.object({
  profile: v.object({}),
  knob: Quantity,
  bed: Quantity,
  steady: Quantity,
});
const EnvSchema = v.object({
  wind: Share,
  gust: Share,
  altitudeMetres: v.pipe(v.number(), v.finite()),
  seconds: Quantity,
  smoke: Quantity,
  sheltered: v.boolean(),
  vesselFerrous: v.boolean(),
});

/** Takes the id of a fuel or a piece of gear, or a whole profile of your own. */
export function newHeatSource(fuelOrSku: string | SourceProfile, seed = DEFAULT_SEED): HeatSource {
  const profile =
    typeof fuelOrSku === 'object'
      ? fuelOrSku
      : sourceProfile(
          DEFAULT_TUNING,
          checked(v.picklist(sourceIds(DEFAULT_TUNING)), fuelOrSku, 'fuelOrSku'),
        );
  return createSource(
    checked(ProfileSchema, profile, 'fuelOrSku'),
    checked(SeedSchema, seed, 'seed'),
  );
}

/** A knob has stops, so `k` is held to 0..10. Charcoal ignores it. */
export function setKnob(source: HeatSource, k: number): void {
  checked(SourceSchema, source, 'source');
  turnKnob(source, checked(v.pipe(v.number(), v.finite()), k, 'the knob k'));
}

/** Fans a bed of coals. A source with a knob ignores it. */
export function stoke(source: HeatSource): void {
  checked(SourceSchema, source, 'source');
  stokeBed(source);
}

/** Advances by `dt` seconds, and returns the output. */
export function heatStep(source: HeatSource, env: Environment, dt: number, fatLoad = 0): number {
  checked(SourceSchema, source, 'source');
  checked(EnvSchema, env, 'env');
  stepSource(source, env, checked(Quantity, dt, 'dt'), checked(Quantity, fatLoad, 'fatLoad'));
  return source.output;
}

export function newIndoorEnv(seed = DEFAULT_SEED): Environment {
  return createEnvironment(PLACES.kitchen, checked(SeedSchema, seed, 'seed'));
}

/** `wind` is the level that gusts wander around, 0..1. */
export function newOutdoorEnv(wind: number, seed = DEFAULT_SEED): Environment {
  const place = { ...PLACES.kitchen, indoors: false, wind: checked(Share, wind, 'wind') };
  return createEnvironment(place, checked(SeedSchema, seed, 'seed'));
}

export function envStep(env: Environment, dt: number): void {
  checked(EnvSchema, env, 'env');
  stepEnvironment(env, checked(Quantity, dt, 'dt'));
}

/** True when this is what sets the alarm off, which takes a total of 1 and happens once. */
export function addSmoke(env: Environment, amount: number): boolean {
  checked(EnvSchema, env, 'env');
  return releaseSmoke(env, checked(Quantity, amount, 'amount'));
}
