// Twin of shaders/melt.wgsl.
import { excess, fromReading, toReading } from '../../math/fixed.ts';
import { SOAKED, SPREAD, TEXELS } from '../layout.ts';
import { type Bindings, load, store, texelAt } from './include/surface.ts';

export interface MeltJob {
  readonly surface: number;
  readonly melting: number;
  readonly capacity: number;
}

export function melt({ fields }: Bindings, job: MeltJob): void {
  const first = texelAt(job.surface, 0, 0);
  for (let texel = first; texel < first + TEXELS; texel++) {
    const spread = toReading(load(fields, texel, SPREAD));
    const soaked = toReading(load(fields, texel, SOAKED));
    const melted = Math.min(Math.min(spread, job.melting), excess(job.capacity, soaked));
    store(fields, texel, SPREAD, fromReading(spread - melted));
    store(fields, texel, SOAKED, fromReading(soaked + melted));
  }
}
