// The fixed-point formats of shaders/include/fixed.wgsl, and what the rules need of their arithmetic.
import { clamp } from './scalar.ts';

export const AMOUNT_ONE = 1 << 24;
export const AMOUNT_MAX = 4 * AMOUNT_ONE - 1;
export const FACTOR_ONE = 1 << 15;
export const FACTOR_MAX = 4 * FACTOR_ONE - 1;
export const READING_ONE = 1 << 14;
export const READING_MAX = 4 * READING_ONE - 1;

export function toReading(amount: number): number {
  return amount >>> 10;
}

export function wholePart(factor: number): number {
  return factor >>> 15;
}

export function fractionPart(factor: number): number {
  return factor & (FACTOR_ONE - 1);
}

/** Two factors whose product is under 4. */
function times(first: number, second: number): number {
  return Math.imul(first, second) >>> 15;
}

/** Between two factors of up to FACTOR_MAX, by a share of 0 to 1. */
export function blend(start: number, end: number, share: number): number {
  return (Math.imul(start, FACTOR_ONE - share) + Math.imul(end, share)) >>> 15;
}

/** Smoothstep on a share of 0 to 1. */
export function ease(share: number): number {
  return times(times(share, share), 3 * FACTOR_ONE - 2 * share);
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
