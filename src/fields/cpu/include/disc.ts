// Twin of shaders/include/disc.wgsl.
import { excess, FACTOR_ONE, scale, times } from '../../../math/fixed.ts';
import { centreOf } from './surface.ts';

function offMiddle(at: number, middle: number, steepness: number): number {
  return Math.min(scale(steepness, excess(at, middle) + excess(middle, at)), FACTOR_ONE);
}

export function dome(
  x: number,
  y: number,
  middleX: number,
  middleY: number,
  steepness: number,
): number {
  const across = offMiddle(centreOf(x), middleX, steepness);
  const up = offMiddle(centreOf(y), middleY, steepness);
  return excess(FACTOR_ONE, times(across, across) + times(up, up));
}
