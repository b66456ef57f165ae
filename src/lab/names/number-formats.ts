// The fixed-point formats of shaders/include/fixed.wgsl, and how a word reads in one.
import type { Scalar } from '../../engine/fields/compiler/check/types.ts';
import { floatOfWord } from '../../engine/fields/compiler/ir/primitives.ts';
import { idsOf } from '../../engine/ids.ts';
import { AMOUNT_ONE, FACTOR_ONE, READING_ONE } from '../../engine/math/fixed.ts';
import { brief } from '../widgets/format.ts';

const SHOWN_DIGITS = 6;

export const FRACTION_BITS = {
  amount: Math.log2(AMOUNT_ONE),
  factor: Math.log2(FACTOR_ONE),
  reading: Math.log2(READING_ONE),
};

export type NumberFormat = keyof typeof FRACTION_BITS;
export const NUMBER_FORMATS = idsOf(FRACTION_BITS);

export function formatWith(fractionBits: number | undefined): NumberFormat | undefined {
  return NUMBER_FORMATS.find((format) => FRACTION_BITS[format] === fractionBits);
}

/** As WGSL's own type has it. */
export function rawText(word: number, scalar: Scalar): string {
  if (scalar === 'bool') return String(word !== 0);
  if (scalar === 'f32') return brief(floatOfWord(word), SHOWN_DIGITS);
  return String(scalar === 'i32' ? word | 0 : word);
}

/** No `u32` in a format reaches its top bit, but for a loss that has wrapped, so that reads as negative. */
export function formattedText(word: number, format: NumberFormat): string {
  return brief((word | 0) / 2 ** FRACTION_BITS[format], SHOWN_DIGITS);
}
