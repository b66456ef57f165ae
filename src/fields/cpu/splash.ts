// Twin of shaders/splash.wgsl.
import { dome } from './include/disc.ts';
import { ease, excess, FACTOR_ONE, scale, swing, times } from '../../math/fixed.ts';
import { valueNoise } from '../../math/noise.ts';
import { GRID_SIZE, MASK } from '../layout.ts';
import { type Bindings, centreOf, load, store, texelAt } from './include/surface.ts';

export interface SplashJob {
  readonly surface: number;
  readonly field: number;
  readonly masked: number;
  readonly x: number;
  readonly y: number;
  readonly steepness: number;
  readonly seed: number;
  readonly amount: number;
  readonly ceiling: number;
}

const BLOTCHES = 9;
const RAGGEDNESS = Math.floor((FACTOR_ONE * 3) / 10);
const EDGE_STEEPNESS = 2;

export function splash({ fields }: Bindings, job: SplashJob): void {
  for (let y = 0; y < GRID_SIZE; y++) {
    for (let x = 0; x < GRID_SIZE; x++) {
      const texel = texelAt(job.surface, x, y);
      if (job.masked === 1 && load(fields, texel, MASK) === 0) {
        continue;
      }
      const inside = dome(x, y, job.x, job.y, job.steepness);
      const ragged = swing(
        valueNoise(job.seed | 0, centreOf(x) * BLOTCHES, centreOf(y) * BLOTCHES),
        RAGGEDNESS,
      );
      const added = scale(
        job.amount,
        times(ease(Math.min(inside * EDGE_STEEPNESS, FACTOR_ONE)), ragged),
      );
      const before = load(fields, texel, job.field);
      store(fields, texel, job.field, before + Math.min(added, excess(job.ceiling, before)));
    }
  }
}
