// Formulas that need no network.
import * as v from 'valibot';
import { sum } from '../../engine/math/scalar.ts';
import { boilingPointAt, HIGHEST_ALTITUDE, LOWEST_ALTITUDE, waterAtAltitude } from '../altitude.ts';
import { conductivityOf, type Material, type Phase, type StrengthCurve } from '../material.ts';
import { factorOnCurve } from '../stress.ts';
import {
  AT_LEAST_ZERO,
  between,
  check,
  FINITE,
  isOneOf,
  KELVIN,
  POSITIVE,
} from '../../engine/library/check.ts';
import { MATERIAL, type MaterialOrName, STRENGTH_CURVE } from './material-schema.ts';

/** One layer of a wall: its thickness, m, and its conductivity, W/(m·K), or its material and perhaps a phase. */
export type WallLayer =
  | { readonly thickness: number; readonly k: number }
  | { readonly thickness: number; readonly material: MaterialOrName; readonly phase?: Phase };

const LAYER = v.pipe(
  v.strictObject({
    thickness: POSITIVE,
    k: v.optional(AT_LEAST_ZERO),
    material: v.optional(MATERIAL),
    phase: v.optional(v.picklist(['solid', 'liquid', 'gas'], 'must be solid, liquid or gas')),
  }),
  v.check(({ k, material }) => isOneOf(k, material), 'must have exactly one of k and material'),
  v.check(
    ({ phase, material }) => !phase || material !== undefined,
    'must have a material to have a phase',
  ),
);
const LAYERS = v.pipe(v.array(LAYER, 'must be a list'), v.nonEmpty('must not be empty'));
const ALTITUDE = between(LOWEST_ALTITUDE, HIGHEST_ALTITUDE);

/** A / Σ L/k, in W/K: layers in series over `area` m². */
export function wallConductance(area: number, layers: readonly WallLayer[]): number {
  check(AT_LEAST_ZERO, area, 'area');
  const resistances = check(LAYERS, layers, 'layers').map(
    ({ thickness, k, material, phase }) =>
      thickness / (k ?? (phase ? conductivityOf(material!, phase) : material!.k)),
  );
  return area / sum(resistances);
}

function propertyOf(material: MaterialOrName, property: 'alpha' | 'E'): number {
  const value = check(MATERIAL, material, 'material')[property];
  if (value === undefined) throw new TypeError(`material.${property} is required`);
  return value;
}

/** αLΔT, in metres. Takes α itself, 1/K, or a material that has one. */
export function expansion(alpha: number | MaterialOrName, length: number, deltaT: number): number {
  const perKelvin =
    typeof alpha === 'number' ? check(FINITE, alpha, 'alpha') : propertyOf(alpha, 'alpha');
  return perKelvin * check(AT_LEAST_ZERO, length, 'length') * check(FINITE, deltaT, 'deltaT');
}

/** EαΔT, in pascals: the compression in a held bar that has warmed by `deltaT`. */
export function thermalStress(E: number, alpha: number, deltaT: number): number;
export function thermalStress(material: MaterialOrName, deltaT: number): number;
export function thermalStress(
  first: number | MaterialOrName,
  second: number,
  third?: number,
): number {
  if (typeof first !== 'number') {
    return thermalStress(propertyOf(first, 'E'), propertyOf(first, 'alpha'), second);
  }
  const perKelvin = check(AT_LEAST_ZERO, first, 'E') * check(FINITE, second, 'alpha');
  return perKelvin * check(FINITE, third, 'deltaT');
}

/** The share of its strength that a material keeps at `T` kelvin. Takes a bare curve too. */
export function strengthFactor(material: MaterialOrName | StrengthCurve, T: number): number {
  const curve = Array.isArray(material)
    ? check(STRENGTH_CURVE, material, 'strengthCurve')
    : check(MATERIAL, material, 'material').strengthCurve;
  return factorOnCurve(curve, check(KELVIN, T, 'temperature T'));
}

/** The temperature at which water boils `altitude` metres above the sea, K. */
export function boilingPoint(altitude: number): number {
  return boilingPointAt(check(ALTITUDE, altitude, 'altitude'));
}

/** Water that boils at `boilingPoint(altitude)`. */
export function waterAt(altitude: number): Material {
  return waterAtAltitude(check(ALTITUDE, altitude, 'altitude'));
}
