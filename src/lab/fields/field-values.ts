import {
  type FieldName,
  fieldOf,
  GRID_SIZE,
  type SurfaceWords,
} from '../../engine/fields/layout.ts';
import { AMOUNT_ONE } from '../../engine/math/fixed.ts';
import { progress } from '../../engine/math/scalar.ts';
import type { Extent } from '../../ui/ramps.ts';

export function isEmpty(surface: SurfaceWords, field: FieldName): boolean {
  return fieldOf(surface, field).every((word) => word === 0);
}

/**
 * In natural units, with NaN off the food. A value that has strayed outside the mask is kept, so
 * that it can be seen. A surface with no mask, such as a heating element, is shown whole.
 */
export function fieldValues(surface: SurfaceWords, field: FieldName): Float64Array {
  const mask = isEmpty(surface, 'mask') ? undefined : fieldOf(surface, 'mask');
  return Float64Array.from(fieldOf(surface, field)).map((word, texel) =>
    word === 0 && mask?.[texel] === 0 ? NaN : word / AMOUNT_ONE,
  );
}

/** How many values fall in each equal part of the extent. NaN is not counted. */
export function histogramOf(values: Float64Array, { low, high }: Extent, bins: number): number[] {
  const counts = Array<number>(bins).fill(0);
  for (const value of values) {
    if (Number.isNaN(value)) continue;
    const share = high > low ? progress(value, low, high) : 0;
    counts[Math.min(Math.floor(share * bins), bins - 1)]!++;
  }
  return counts;
}

export function meanOf(values: Float64Array): number {
  const counted = values.filter((value) => !Number.isNaN(value));
  return counted.reduce((total, value) => total + value, 0) / Math.max(counted.length, 1);
}

/** Such as (64, 12). */
export function texelText(texel: number): string {
  return `(${texel % GRID_SIZE}, ${Math.floor(texel / GRID_SIZE)})`;
}
