import {
  type FieldName,
  fieldOf,
  GRID_SIZE,
  type SurfaceWords,
  TEXELS,
} from '../engine/fields/layout.ts';
import { AMOUNT_ONE } from '../engine/math/fixed.ts';
import { clamp } from '../engine/math/scalar.ts';
import type { FacePicture, FaultMap } from './finding.ts';

/** One side of a piece of food, as read back at serving. */
export interface Face extends FacePicture {
  readonly words: SurfaceWords;
}

/** A field in natural units, with NaN off the food. */
export function valuesOf(surface: SurfaceWords, field: FieldName): Float32Array {
  const mask = fieldOf(surface, 'mask');
  const amounts = fieldOf(surface, field);
  const values = new Float32Array(TEXELS);
  for (let texel = 0; texel < TEXELS; texel++) {
    values[texel] = mask[texel]! > 0 ? amounts[texel]! / AMOUNT_ONE : NaN;
  }
  return values;
}

export function faceOf(label: string, food: string, words: SurfaceWords): Face {
  return { label, food, words, browning: valuesOf(words, 'browning') };
}

/** Zero on the food, and NaN off it. */
export function blankOf({ browning }: Face): Float32Array {
  return browning.map((shade) => (Number.isNaN(shade) ? NaN : 0));
}

/** The mean of `measure` over the values that are not NaN, in the rows chosen. Zero with none. */
export function meanOf(
  images: readonly Float32Array[],
  measure: (value: number) => number = Number,
  inRow: (row: number) => boolean = () => true,
): number {
  let total = 0;
  let count = 0;
  for (const image of images) {
    for (let texel = 0; texel < image.length; texel++) {
      const value = image[texel]!;
      if (Number.isNaN(value) || !inRow(Math.floor(texel / GRID_SIZE))) continue;
      total += measure(value);
      count++;
    }
  }
  return count === 0 ? 0 : total / count;
}

/** A map of a face, with the fault worked out from an image of it. */
export function faultMap(
  { words: _words, ...picture }: Face,
  image: Float32Array,
  faultAt: (value: number) => number,
): FaultMap {
  return {
    ...picture,
    fault: image.map((value) => (Number.isNaN(value) ? 0 : clamp(faultAt(value), -1, 1))),
  };
}
