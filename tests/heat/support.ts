import { expect } from 'vitest';
import type { HeatEvent, HeatNetwork, Material } from '../../src/heat/index.ts';

export const ZERO_CELSIUS = 273.15;

/** No phase changes, and round numbers: 1 kg holds 1000 J/K. */
export const PLAIN: Material = { density: 1000, c: 1000, k: 1 };

export function run(network: HeatNetwork, seconds: number, dt: number): HeatEvent[] {
  return Array.from({ length: Math.round(seconds / dt) }, () => network.step(dt)).flat();
}

export function expectWithin(actual: number, expected: number, margin: number): void {
  expect(Math.abs(actual - expected), `${actual} against ${expected}`).toBeLessThanOrEqual(margin);
}

export function expectBooksToClose(network: HeatNetwork): void {
  const { drift, total } = network.ledger();
  expectWithin(drift, 0, 1e-9 * total);
}

/** By Simpson's rule, good to about 1e-9. */
export function erf(x: number): number {
  const intervals = 400;
  const width = Math.min(x, 6) / intervals;
  const bell = (t: number): number => Math.exp(-t * t);
  let area = 0;
  for (let index = 0; index < intervals; index++) {
    const left = index * width;
    area += (width / 6) * (bell(left) + 4 * bell(left + width / 2) + bell(left + width));
  }
  return (2 / Math.sqrt(Math.PI)) * area;
}

/** The root of a rising function. */
export function bisect(rising: (x: number) => number, low: number, high: number): number {
  const middle = (low + high) / 2;
  if (high - low < 1e-10) return middle;
  return rising(middle) > 0 ? bisect(rising, low, middle) : bisect(rising, middle, high);
}
