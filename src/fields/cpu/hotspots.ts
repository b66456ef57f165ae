// Twin of shaders/hotspots.wgsl.
import { AMOUNT_MAX, ease, excess, FACTOR_ONE, scale, swing, times } from '../../math/fixed.ts';
import { valueNoise } from '../../math/noise.ts';
import { GRID_SIZE, HEAT } from '../layout.ts';
import { type Bindings, centreOf, load, store, texelAt } from './include/surface.ts';

export interface HotspotsJob {
  readonly surface: number;
  readonly seed: number;
  readonly blotches: number;
  readonly blotchDepth: number;
  readonly middleDepth: number;
  readonly topDepth: number;
  readonly riseDepth: number;
  readonly leeDepth: number;
}

const TOP_FROM = Math.floor((FACTOR_ONE * 3) / 5);
const TOP_STEEPNESS = 5;

function offCentre(share: number): number {
  return excess(2 * share, FACTOR_ONE) + excess(FACTOR_ONE, 2 * share);
}

export function hotspots({ fields }: Bindings, job: HotspotsJob): void {
  // The same bits, signed: from 2³¹ up, a number passed to a function is boxed on the heap.
  const seed = job.seed | 0;
  for (let y = 0; y < GRID_SIZE; y++) {
    for (let x = 0; x < GRID_SIZE; x++) {
      const u = centreOf(x);
      const v = centreOf(y);
      const radiusSquared = times(offCentre(u), offCentre(u)) + times(offCentre(v), offCentre(v));
      const blotch = swing(valueNoise(seed, u * job.blotches, v * job.blotches), job.blotchDepth);
      const middle = swing(excess(FACTOR_ONE, radiusSquared), job.middleDepth);
      const top = swing(
        ease(Math.min(excess(v, TOP_FROM) * TOP_STEEPNESS, FACTOR_ONE)),
        job.topDepth,
      );
      const rise = swing(v, job.riseDepth);
      const lee = swing(u, job.leeDepth);

      const texel = texelAt(job.surface, x, y);
      const spotted = scale(scale(load(fields, texel, HEAT), blotch), middle);
      const heat = scale(scale(scale(spotted, top), rise), lee);
      store(fields, texel, HEAT, Math.min(heat, AMOUNT_MAX));
    }
  }
}
