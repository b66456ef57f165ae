// Twin of shaders/pour.wgsl.
import { AMOUNT_MAX, ease, excess, FACTOR_ONE, scale, times } from '../../math/fixed.ts';
import { GRID_SIZE, HEAT, MASK, SPREAD } from '../layout.ts';
import { deepestAt, type Stacking } from './include/coals.ts';
import { dome } from './include/disc.ts';
import { type Bindings, load, store, texelAt } from './include/surface.ts';

export interface PourJob {
  readonly surface: number;
  readonly stacking: Stacking;
  readonly x: number;
  readonly y: number;
  readonly steepness: number;
  readonly height: number;
  readonly alight: number;
}

const SLOPE_STEEPNESS = 3;

export function pour({ fields }: Bindings, job: PourJob): void {
  for (let y = 0; y < GRID_SIZE; y++) {
    for (let x = 0; x < GRID_SIZE; x++) {
      const texel = texelAt(job.surface, x, y);
      if (load(fields, texel, MASK) === 0) {
        continue;
      }
      const slope = ease(
        Math.min(dome(x, y, job.x, job.y, job.steepness) * SLOPE_STEEPNESS, FACTOR_ONE),
      );
      const deepest = deepestAt(job.stacking, x, y);
      const depth = load(fields, texel, SPREAD);
      const added = Math.min(scale(deepest, times(job.height, slope)), excess(deepest, depth));
      store(fields, texel, SPREAD, depth + added);
      store(
        fields,
        texel,
        HEAT,
        Math.min(load(fields, texel, HEAT) + scale(added, job.alight), AMOUNT_MAX),
      );
    }
  }
}
