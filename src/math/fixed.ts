// Fixed-point arithmetic. Twin of shaders/include/fixed.wgsl, which defines the three formats.
import { clamp } from './scalar.ts';

export const AMOUNT_ONE = 1 << 24;
export const AMOUNT_MAX = 4 * AMOUNT_ONE - 1;
export const FACTOR_ONE = 1 << 15;
export const FACTOR_MAX = 4 * FACTOR_ONE - 1;
export const READING_ONE = 1 << 14;
export const READING_MAX = 4 * READING_ONE - 1;

export function toFactor(amount: number): number {
  return amount >>> 9;
}

export function toAmount(factor: number): number {
  return factor << 9;
}

export function toReading(amount: number): number {
  return amount >>> 10;
}

export function fromReading(reading: number): number {
  return reading << 10;
}

/** Rounds down, below zero too. */
export function signedWholePart(factor: number): number {
  return factor >> 15;
}

export function wholePart(factor: number): number {
  return factor >>> 15;
}

export function fractionPart(factor: number): number {
  return factor & (FACTOR_ONE - 1);
}

export function highHalf(word: number): number {
  return word >>> 16;
}

export function lowHalf(word: number): number {
  return word & 0xffff;
}

/** Two factors whose product is under 4. */
export function times(first: number, second: number): number {
  return Math.imul(first, second) >>> 15;
}

/** Anything times a factor of up to FACTOR_MAX. Split, because the full product needs 43 bits. */
export function scale(value: number, factor: number): number {
  return (Math.imul(wholePart(value), factor) + times(fractionPart(value), factor)) >>> 0;
}

/** Between two factors of up to FACTOR_MAX, by a share of 0 to 1. */
export function blend(start: number, end: number, share: number): number {
  return (Math.imul(start, FACTOR_ONE - share) + Math.imul(end, share)) >>> 15;
}

/** Smoothstep on a share of 0 to 1. */
export function ease(share: number): number {
  return times(times(share, share), 3 * FACTOR_ONE - 2 * share);
}

/** Turns a wave of 0 to 1 into a factor that strays `depth` either side of 1. */
export function swing(wave: number, depth: number): number {
  return blend(FACTOR_ONE - depth, FACTOR_ONE + depth, wave);
}

/** How far `value` is above `limit`, or zero. */
export function excess(value: number, limit: number): number {
  return value - Math.min(value, limit);
}

/** An amount as a share of one that is no smaller. Zero when the whole is too small to read. */
export function shareOfWhole(part: number, whole: number): number {
  return ((toReading(part) * FACTOR_ONE) / Math.max(toReading(whole), 1)) >>> 0;
}

/** Rounds a reading down to the 11 significant bits that a half float holds exactly. */
export function toHalfPrecision(reading: number): number {
  const dropped = excess(21, Math.clz32(reading));
  return (reading >>> dropped) << dropped;
}

// From natural units to kernel parameters. These clamp, so no tuning value can overflow a kernel.

export function amountOf(value: number): number {
  return clamp(Math.round(value * AMOUNT_ONE), 0, AMOUNT_MAX);
}

export function readingOf(value: number): number {
  return clamp(Math.round(value * READING_ONE), 0, READING_MAX);
}

export function factorOf(value: number): number {
  return clamp(Math.round(value * FACTOR_ONE), 0, FACTOR_MAX);
}

/** A factor from 0 to 1. */
export function shareOf(value: number): number {
  return Math.min(factorOf(value), FACTOR_ONE);
}
