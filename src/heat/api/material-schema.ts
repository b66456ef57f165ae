import * as v from 'valibot';
import { freezeDeeply, type Material, type StrengthCurve } from '../material.ts';
import { HEAT_MATERIALS, type MaterialName } from '../materials.ts';
import {
  AT_LEAST_ZERO,
  FINITE,
  FLAG,
  KELVIN,
  NAME,
  POSITIVE,
  SHARE,
} from '../../engine/library/check.ts';

/** A material, or the name of one in `HEAT_MATERIALS`. */
export type MaterialOrName = Material | MaterialName;

export const MATERIAL_NAMES = Object.keys(HEAT_MATERIALS) as readonly MaterialName[];

const PHASE_CHANGE = v.strictObject({ T: POSITIVE, latent: AT_LEAST_ZERO, c: POSITIVE });

function isRising(curve: StrengthCurve): boolean {
  return curve.every(([T], index) => index === 0 || T > curve[index - 1]![0]);
}

export const STRENGTH_CURVE = v.pipe(
  v.array(v.strictTuple([KELVIN, AT_LEAST_ZERO], 'must be [K, factor]'), 'must be a list'),
  v.check((curve) => isRising(curve), 'must be in rising order of temperature'),
);

const MATERIAL_OBJECT = v.pipe(
  v.strictObject({
    name: v.optional(NAME),
    density: POSITIVE,
    c: POSITIVE,
    k: AT_LEAST_ZERO,
    kSolid: v.optional(AT_LEAST_ZERO),
    kLiquid: v.optional(AT_LEAST_ZERO),
    kGas: v.optional(AT_LEAST_ZERO),
    emissivity: v.optional(SHARE),
    melt: v.optional(PHASE_CHANGE),
    boil: v.optional(PHASE_CHANGE),
    startsLiquid: v.optional(FLAG),
    alpha: v.optional(FINITE),
    E: v.optional(AT_LEAST_ZERO),
    sigmaMax: v.optional(AT_LEAST_ZERO),
    sigmaTension: v.optional(AT_LEAST_ZERO),
    sigmaCompression: v.optional(AT_LEAST_ZERO),
    strengthCurve: v.optional(STRENGTH_CURVE),
    ignition: v.optional(KELVIN),
  }),
  v.check(({ melt, boil }) => !melt || !boil || boil.T > melt.T, 'must have boil.T above melt.T'),
  v.transform((material): Material => freezeDeeply(material)),
);

const MATERIAL_NAME = v.pipe(
  v.picklist(MATERIAL_NAMES, `must be a material or one of ${MATERIAL_NAMES.join(', ')}`),
  v.transform((name): Material => HEAT_MATERIALS[name]),
);

/** Chosen by the input's type, since a union would hide which field of an object is wrong. */
export const MATERIAL: v.GenericSchema<MaterialOrName, Material> = v.lazy((input) =>
  typeof input === 'object' ? MATERIAL_OBJECT : MATERIAL_NAME,
);
