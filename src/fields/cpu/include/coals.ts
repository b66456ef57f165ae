// Twin of shaders/include/coals.wgsl.
import { blend, FACTOR_ONE, scale } from '../../../math/fixed.ts';
import { valueNoise } from '../../../math/noise.ts';
import { centreOf } from './surface.ts';

const LUMPS = 15;

export interface Stacking {
  readonly seed: number;
  readonly deepest: number;
  readonly lumpiness: number;
}

export function deepestAt(stacking: Stacking, x: number, y: number): number {
  const lump = valueNoise(stacking.seed | 0, centreOf(x) * LUMPS, centreOf(y) * LUMPS);
  return scale(stacking.deepest, blend(FACTOR_ONE - stacking.lumpiness, FACTOR_ONE, lump));
}
