// A part as the fire sees it for one step: one heat capacity, and one rate of cooling.
import { clamp } from '../engine/math/scalar.ts';
import type { Body } from './bodies.ts';

/** Nearer ambient than this, a loss says little about how it grows with temperature, K. */
const LEAST_TELLING_EXCESS = 100;

/** Its mean heat capacity from where it is up to `target`, with any latent heat on the way, J/K. */
export function capacityUpTo({ T, H, mass, fixed, material }: Body, target: number): number {
  if (fixed) return Infinity;
  let slope = { T: 0, joulesPerKilogram: 0, c: material.c };
  for (const change of [material.melt, material.boil]) {
    if (change === undefined || change.T >= Math.max(T, target)) continue;
    const rise = slope.c * (change.T - slope.T) + change.latent;
    slope = { T: change.T, joulesPerKilogram: slope.joulesPerKilogram + rise, c: change.c };
  }
  if (T > slope.T || T >= target) return mass * slope.c;
  return (mass * (slope.joulesPerKilogram + slope.c * (target - slope.T)) - H) / (target - T);
}

/**
 * Its cooling over its capacity, 1/s. What a link to a free part takes depends on how that part
 * warms, so it is judged from what this one has lost in the `seconds` since it was at `startT`.
 */
export function observedCoolingRate(
  body: Body,
  capacity: number,
  startT: number,
  seconds: number,
  ambient: number,
): number {
  if (body.fixed) return 0;
  const fall = startT - body.T + (body.power * seconds) / capacity;
  const excess = Math.max(startT - (body.ambient ?? ambient), LEAST_TELLING_EXCESS);
  const meanExcess = excess - clamp(fall, 0, excess) / 2;
  return Math.min(fall, excess) / meanExcess / seconds;
}
