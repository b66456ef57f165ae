// Twin of shaders/sear.wgsl.
import {
  blend,
  ease,
  excess,
  FACTOR_MAX,
  FACTOR_ONE,
  fractionPart,
  scale,
  toAmount,
} from '../../math/fixed.ts';
import { valueNoise } from '../../math/noise.ts';
import { clamp } from '../../math/scalar.ts';
import { GRID_SIZE, HEAT, MASK } from '../layout.ts';
import { placedX, placedY, type Placement } from './include/placement.ts';
import {
  type Bindings,
  centreOf,
  LAST_TEXEL,
  load,
  sampleBilinear,
  store,
  texelAt,
} from './include/surface.ts';

export interface SearJob {
  readonly surface: number;
  readonly bed: number;
  readonly placement: Placement;
  readonly bars: number;
  readonly onBar: number;
  readonly inGap: number;
  readonly surround: number;
  readonly flare: number;
  readonly seed: number;
}

const BAR_FROM = FACTOR_ONE / 2;
const BAR_STEEPNESS = 3;
const LICKS = 3;

function barAt(job: SearJob, bedX: number): number {
  const across = ((clamp(bedX, 0, LAST_TEXEL * FACTOR_ONE) + FACTOR_ONE / 2) / GRID_SIZE) | 0;
  const within = fractionPart(across * job.bars);
  const nearness = 2 * Math.min(within, FACTOR_ONE - within);
  return ease(Math.min(excess(nearness, BAR_FROM) * BAR_STEEPNESS, FACTOR_ONE));
}

export function sear({ fields }: Bindings, job: SearJob): void {
  for (let y = 0; y < GRID_SIZE; y++) {
    for (let x = 0; x < GRID_SIZE; x++) {
      const texel = texelAt(job.surface, x, y);
      if (load(fields, texel, MASK) === 0) {
        store(fields, texel, HEAT, 0);
        continue;
      }
      const bedX = placedX(job.placement, x, y);
      const bedY = placedY(job.placement, x, y);
      const below = sampleBilinear(fields, job.bed, HEAT, bedX, bedY);
      let heat = job.surround + scale(below, blend(job.inGap, job.onBar, barAt(job, bedX)));
      if (job.flare > 0) {
        heat += scale(
          job.flare,
          ease(valueNoise(job.seed | 0, centreOf(x) * LICKS, centreOf(y) * LICKS)),
        );
      }
      store(fields, texel, HEAT, toAmount(Math.min(heat, FACTOR_MAX)));
    }
  }
}
