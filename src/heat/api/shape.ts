import * as v from 'valibot';
import { AT_LEAST_ZERO, POSITIVE } from '../../engine/library/check.ts';
import type { PartState, Path } from '../state.ts';

/** A link given by its geometry, which conducts as the materials of its two parts do. */
export interface LinkShape {
  /** Cross-section, m². */
  readonly area: number;
  /** m. Half lies in each part, or none in a bath. A pair gives the length in each. */
  readonly length: number | readonly [number, number];
}

const LENGTHS = v.pipe(
  v.strictTuple([AT_LEAST_ZERO, AT_LEAST_ZERO], 'must be [in a, in b]'),
  v.check(([inA, inB]) => inA + inB > 0, 'must not be 0 in both parts'),
);

const SHAPE = v.strictObject({
  area: AT_LEAST_ZERO,
  length: v.lazy((input) => (Array.isArray(input) ? LENGTHS : POSITIVE)),
});

/** Chosen by the input's type, since a union would hide which field of an object is wrong. */
export const CONDUCTANCE: v.GenericSchema<number | LinkShape> = v.lazy((input) =>
  typeof input === 'object' ? SHAPE : AT_LEAST_ZERO,
);

export function pathOf({ area, length }: LinkShape, a: PartState, b: PartState): Path {
  if (typeof length !== 'number') return { area, lengthInA: length[0], lengthInB: length[1] };
  const shareInA = a.fixed === b.fixed ? 1 / 2 : Number(b.fixed);
  return { area, lengthInA: shareInA * length, lengthInB: (1 - shareInA) * length };
}
