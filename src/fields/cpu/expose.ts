// Twin of shaders/expose.wgsl.
import { placedX, placedY, type Placement } from './include/placement.ts';
import { blend, ease, FACTOR_ONE, scale, times, toAmount, toFactor } from '../../math/fixed.ts';
import { GRID_SIZE, HEAT, MASK } from '../layout.ts';
import { type Bindings, load, sampleBilinear, store, texelAt } from './include/surface.ts';

export interface ExposeJob {
  readonly surface: number;
  readonly source: number;
  readonly placement: Placement;
  readonly rimHeat: number;
  readonly rimSteepness: number;
}

export function expose({ fields }: Bindings, job: ExposeJob): void {
  for (let y = 0; y < GRID_SIZE; y++) {
    for (let x = 0; x < GRID_SIZE; x++) {
      const texel = texelAt(job.surface, x, y);
      const depth = toFactor(load(fields, texel, MASK));
      const sourceX = placedX(job.placement, x, y);
      const sourceY = placedY(job.placement, x, y);
      const offered = sampleBilinear(fields, job.source, HEAT, sourceX, sourceY);
      const inland = ease(Math.min(scale(job.rimSteepness, depth), FACTOR_ONE));
      const heat = times(offered, blend(job.rimHeat, FACTOR_ONE, inland));
      store(fields, texel, HEAT, depth > 0 ? toAmount(heat) : 0);
    }
  }
}
