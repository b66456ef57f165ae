// Twin of shaders/emit.wgsl.
import {
  blend,
  ease,
  excess,
  FACTOR_MAX,
  FACTOR_ONE,
  fractionPart,
  scale,
  swing,
  toAmount,
} from '../../math/fixed.ts';
import { valueNoise } from '../../math/noise.ts';
import { GRID_SIZE, HEAT } from '../layout.ts';
import { type Bindings, centreOf, store, texelAt } from './include/surface.ts';

export interface EmitJob {
  readonly surface: number;
  readonly seed: number;
  readonly strength: number;
  readonly bands: number;
  readonly bandDepth: number;
  readonly blotches: number;
  readonly blotchDepth: number;
  readonly lip: number;
  readonly pastLip: number;
}

const LIP_STEEPNESS = 8;

function bandWave(phase: number): number {
  const within = fractionPart(phase);
  return ease(2 * Math.min(within, FACTOR_ONE - within));
}

export function emit({ fields }: Bindings, job: EmitJob): void {
  // The same bits, signed: from 2³¹ up, a number passed to a function is boxed on the heap.
  const seed = job.seed | 0;
  for (let y = 0; y < GRID_SIZE; y++) {
    for (let x = 0; x < GRID_SIZE; x++) {
      const u = centreOf(x);
      const v = centreOf(y);
      const band = swing(bandWave(v * job.bands), job.bandDepth);
      const blotch = swing(valueNoise(seed, u * job.blotches, v * job.blotches), job.blotchDepth);
      const outside = ease(Math.min(excess(v, job.lip) * LIP_STEEPNESS, FACTOR_ONE));
      const reach = blend(FACTOR_ONE, job.pastLip, outside);
      const heat = scale(scale(scale(job.strength, band), blotch), reach);
      store(fields, texelAt(job.surface, x, y), HEAT, toAmount(Math.min(heat, FACTOR_MAX)));
    }
  }
}
