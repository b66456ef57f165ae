import { progress } from '../engine/math/scalar.ts';

/** 0 at `from` and 1 at `to`, starting and ending at rest. */
export function smooth(value: number, from = 0, to = 1): number {
  const share = progress(value, from, to);
  return share * share * (3 - 2 * share);
}

/** Rises from 0 to 1 and falls back as `share` goes from 0 to 1. */
export function arch(share: number): number {
  return 4 * share * (1 - share);
}

/**
 * A critically damped spring. It is solved in closed form, so one long step lands where many
 * short ones would. The first value that it follows is taken at once.
 */
export class Spring {
  private position: number | null = null;
  private velocity = 0;
  private readonly ratePerSecond: number;

  constructor(ratePerSecond: number) {
    this.ratePerSecond = ratePerSecond;
  }

  follow(target: number, seconds: number): number {
    if (this.position === null || !Number.isFinite(seconds)) {
      this.position = target;
      this.velocity = 0;
      return target;
    }
    const step = Math.max(seconds, 0);
    const gap = this.position - target;
    const slope = this.velocity + this.ratePerSecond * gap;
    const decay = Math.exp(-this.ratePerSecond * step);
    this.position = target + (gap + slope * step) * decay;
    this.velocity = (this.velocity - this.ratePerSecond * slope * step) * decay;
    return this.position;
  }

  reset(): void {
    this.position = null;
  }
}

/** Ticks since a thing began. One that never has began for ever ago. */
export function since(began: number | null, tick: number): number {
  return tick - (began ?? -Infinity);
}
