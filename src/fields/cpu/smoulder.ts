// Twin of shaders/smoulder.wgsl.
import { excess, scale } from '../../math/fixed.ts';
import { HEAT, SPREAD, TEXELS } from '../layout.ts';
import { type Bindings, load, store, texelAt } from './include/surface.ts';

export interface SmoulderJob {
  readonly surface: number;
  readonly heatKept: number;
  readonly depthKept: number;
  readonly stoke: number;
}

export function smoulder({ fields }: Bindings, job: SmoulderJob): void {
  const first = texelAt(job.surface, 0, 0);
  for (let texel = first; texel < first + TEXELS; texel++) {
    const depth = scale(load(fields, texel, SPREAD), job.depthKept);
    const heat = scale(load(fields, texel, HEAT), job.heatKept);
    store(fields, texel, SPREAD, depth);
    store(fields, texel, HEAT, heat + scale(excess(depth, heat), job.stoke));
  }
}
