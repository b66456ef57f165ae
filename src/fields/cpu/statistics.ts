// Twin of shaders/statistics.wgsl. Integer sums have no order, so one lane does for 64.
import { highHalf, lowHalf, toReading } from '../../math/fixed.ts';
import { MASK } from '../layout.ts';
import { type Bindings, load, texelAt } from './include/surface.ts';

export interface StatisticsJob {
  readonly surface: number;
  readonly field: number;
  readonly threshold: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
}

export interface Totals {
  count: number;
  reaching: number;
  sum: number;
  squaresHigh: number;
  squaresLow: number;
  lowest: number;
  highest: number;
}

export function noTotals(): Totals {
  return {
    count: 0,
    reaching: 0,
    sum: 0,
    squaresHigh: 0,
    squaresLow: 0,
    lowest: 0xffff,
    highest: 0,
  };
}

export function statistics({ fields }: Bindings, job: StatisticsJob, totals: Totals): void {
  for (let y = job.bottom; y < job.top; y++) {
    for (let x = job.left; x < job.right; x++) {
      const texel = texelAt(job.surface, x, y);
      if (load(fields, texel, MASK) === 0) {
        continue;
      }
      const amount = load(fields, texel, job.field);
      const reading = toReading(amount);
      const square = Math.imul(reading, reading);
      totals.count += 1;
      totals.reaching += amount >= job.threshold ? 1 : 0;
      totals.sum += reading;
      totals.squaresHigh += highHalf(square);
      totals.squaresLow += lowHalf(square);
      totals.lowest = Math.min(totals.lowest, reading);
      totals.highest = Math.max(totals.highest, reading);
    }
  }
}
