export type Phase = 'solid' | 'liquid' | 'gas';

export interface PhaseChange {
  /** K. */
  readonly T: number;
  /** J/kg. */
  readonly latent: number;
  /** Specific heat of the phase that follows, J/(kg·K). */
  readonly c: number;
}

/** `[K, factor]` points, in rising order of temperature. */
export type StrengthCurve = readonly (readonly [number, number])[];

export interface Material {
  /** A label for the owner's use. */
  readonly name?: string;
  /** kg/m³. */
  readonly density: number;
  /** Specific heat of the coldest phase, J/(kg·K). */
  readonly c: number;
  /** Conductivity of every phase that has none of its own, W/(m·K). */
  readonly k: number;
  readonly kSolid?: number;
  readonly kLiquid?: number;
  readonly kGas?: number;
  /** 0 to 1. */
  readonly emissivity?: number;
  readonly melt?: PhaseChange;
  /** A material that boils and has no `melt` is a liquid all the way down. */
  readonly boil?: PhaseChange;
  /** Whether a part made exactly at the melting point is liquid: water is, ice is not. */
  readonly startsLiquid?: boolean;
  /** Linear expansion, 1/K. */
  readonly alpha?: number;
  /** Young's modulus, Pa. */
  readonly E?: number;
  /** Strength in each direction that has none of its own, where the curve's factor is 1, Pa. */
  readonly sigmaMax?: number;
  readonly sigmaTension?: number;
  readonly sigmaCompression?: number;
  readonly strengthCurve?: StrengthCurve;
  /** K. */
  readonly ignition?: number;
}

/** K. */
export const ZERO_CELSIUS = 273.15;

export function celsius(degrees: number): number {
  return ZERO_CELSIUS + degrees;
}

/** W/(m·K). */
export function conductivityOf(material: Material, phase: Phase): number {
  if (phase === 'solid') return material.kSolid ?? material.k;
  return (phase === 'liquid' ? material.kLiquid : material.kGas) ?? material.k;
}

/** √(kρc): how readily a surface draws in heat that appears on it. */
export function effusivityOf(material: Material, phase: Phase): number {
  const changeInto = { solid: undefined, liquid: material.melt, gas: material.boil }[phase];
  const { c } = changeInto ?? material;
  return Math.sqrt(conductivityOf(material, phase) * material.density * c);
}

/** A material's enthalpy curve is worked out once, so a material in use must not change. */
export function freezeDeeply<Value extends object>(value: Value): Readonly<Value> {
  for (const member of Object.values(value) as unknown[]) {
    if (typeof member === 'object' && member !== null) freezeDeeply(member);
  }
  return Object.freeze(value);
}
