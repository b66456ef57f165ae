// Twin of shaders/cook.wgsl.
import {
  AMOUNT_MAX,
  AMOUNT_ONE,
  blend,
  FACTOR_ONE,
  scale,
  times,
  toFactor,
} from '../../math/fixed.ts';
import { BROWNING, DRYNESS, HEAT, TEXELS } from '../layout.ts';
import { type Bindings, load, store, texelAt } from './include/surface.ts';

export interface CookJob {
  readonly surface: number;
  readonly ticks: number;
  readonly drying: number;
  readonly browning: number;
  readonly wetPace: number;
}

export function cook({ fields }: Bindings, job: CookJob): void {
  const first = texelAt(job.surface, 0, 0);
  for (let texel = first; texel < first + TEXELS; texel++) {
    const heat = toFactor(load(fields, texel, HEAT));
    if (heat === 0 || job.ticks === 0) {
      continue;
    }
    const dryingStep = scale(job.drying, heat);
    const browningStep = scale(job.browning, heat);
    let dryness = load(fields, texel, DRYNESS);
    let browning = load(fields, texel, BROWNING);
    let ticksLeft = job.ticks;
    do {
      dryness = Math.min(dryness + dryingStep, AMOUNT_ONE);
      const dry = toFactor(dryness);
      const pace = blend(job.wetPace, FACTOR_ONE, times(dry, dry));
      browning = Math.min(browning + scale(browningStep, pace), AMOUNT_MAX);
      ticksLeft--;
    } while (ticksLeft > 0);
    store(fields, texel, DRYNESS, dryness);
    store(fields, texel, BROWNING, browning);
  }
}
