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
  /** Conductivity, W/(m·K). */
  readonly k: number;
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
  /** Strength where the curve's factor is 1, Pa. */
  readonly sigmaMax?: number;
  readonly strengthCurve?: StrengthCurve;
  /** K. */
  readonly ignition?: number;
}

/** K. */
export const ZERO_CELSIUS = 273.15;

export function celsius(degrees: number): number {
  return ZERO_CELSIUS + degrees;
}

/** √(kρc): how readily a surface draws in heat that appears on it. */
export function effusivityOf(material: Material): number {
  return Math.sqrt(material.k * material.density * material.c);
}

/** A material's enthalpy curve is worked out once, so a material in use must not change. */
export function freezeDeeply<Value extends object>(value: Value): Readonly<Value> {
  for (const member of Object.values(value) as unknown[]) {
    if (typeof member === 'object' && member !== null) freezeDeeply(member);
  }
  return Object.freeze(value);
}
