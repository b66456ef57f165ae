// Twin of shaders/shape.wgsl.
import { blend, excess, FACTOR_ONE, fractionPart, toAmount, wholePart } from '../../math/fixed.ts';
import {
  BROWNING,
  DAMAGE,
  DRYNESS,
  GRID_SIZE,
  HEAT,
  MASK,
  OUTLINE_POINTS_ACROSS,
  SOAKED,
  SPREAD,
} from '../layout.ts';
import { type Bindings, centreOf, store, texelAt } from './include/surface.ts';

export interface ShapeJob {
  readonly surface: number;
  readonly dryness: number;
  readonly depths: readonly number[];
}

export function shape({ fields }: Bindings, job: ShapeJob): void {
  for (let y = 0; y < GRID_SIZE; y++) {
    for (let x = 0; x < GRID_SIZE; x++) {
      const latticeX = centreOf(x) * (OUTLINE_POINTS_ACROSS - 1);
      const latticeY = centreOf(y) * (OUTLINE_POINTS_ACROSS - 1);
      const lower = wholePart(latticeY) * OUTLINE_POINTS_ACROSS + wholePart(latticeX);
      const upper = lower + OUTLINE_POINTS_ACROSS;
      const below = blend(job.depths[lower]!, job.depths[lower + 1]!, fractionPart(latticeX));
      const above = blend(job.depths[upper]!, job.depths[upper + 1]!, fractionPart(latticeX));
      const depth = excess(blend(below, above, fractionPart(latticeY)), FACTOR_ONE);

      const texel = texelAt(job.surface, x, y);
      store(fields, texel, MASK, toAmount(depth));
      store(fields, texel, HEAT, 0);
      store(fields, texel, DRYNESS, depth > 0 ? job.dryness : 0);
      store(fields, texel, BROWNING, 0);
      store(fields, texel, SPREAD, 0);
      store(fields, texel, DAMAGE, 0);
      store(fields, texel, SOAKED, 0);
    }
  }
}
