import type { Material } from './material.ts';
import { HEAT_MATERIALS } from './materials.ts';

/** The standard atmosphere's troposphere, m. The pressure law holds between these. */
export const LOWEST_ALTITUDE = -2000;
export const HIGHEST_ALTITUDE = 11_000;

const SEA_LEVEL_MEGAPASCALS = 0.101325;
/** The lapse rate over the sea-level temperature, 1/m. */
const RELATIVE_LAPSE = 0.0065 / 288.15;
const PRESSURE_EXPONENT = 5.25588;

/** n₁ to n₁₀ of the IAPWS-IF97 saturation line. */
const SATURATION = [
  1167.0521452767, -724213.16703206, -17.073846940092, 12020.82470247, -3232555.0322333,
  14.91510861353, -4823.2657361591, 405113.40542057, -0.23855557567849, 650.17534844798,
] as const;

/** A positive power from products and square roots alone, which every engine rounds alike. */
function raise(base: number, exponent: number): number {
  let result = 1;
  let remaining = exponent;
  for (; remaining >= 1; remaining--) result *= base;
  for (let root = Math.sqrt(base); remaining > 0; root = Math.sqrt(root)) {
    remaining *= 2;
    if (remaining >= 1) {
      result *= root;
      remaining--;
    }
  }
  return result;
}

/** K. The letters are those of the standard. */
function saturationTemperature(megapascals: number): number {
  const [n1, n2, n3, n4, n5, n6, n7, n8, n9, n10] = SATURATION;
  const beta = Math.sqrt(Math.sqrt(megapascals));
  const e = beta * beta + n3 * beta + n6;
  const f = n1 * beta * beta + n4 * beta + n7;
  const g = n2 * beta * beta + n5 * beta + n8;
  const d = (2 * g) / (-f - Math.sqrt(f * f - 4 * e * g));
  return (n10 + d - Math.sqrt((n10 + d) * (n10 + d) - 4 * (n9 + n10 * d))) / 2;
}

/** The temperature at which water boils `altitude` metres above the sea, K. */
export function boilingPointAt(altitude: number): number {
  const pressure = SEA_LEVEL_MEGAPASCALS * raise(1 - RELATIVE_LAPSE * altitude, PRESSURE_EXPONENT);
  return saturationTemperature(pressure);
}

export function waterAtAltitude(altitude: number, water = HEAT_MATERIALS.water): Material {
  return { ...water, boil: { ...water.boil, T: boilingPointAt(altitude) } };
}
