// Twin of shaders/display.wgsl.
import { toHalfPrecision, toReading } from '../../math/fixed.ts';
import { BROWNING, DAMAGE, SOAKED, GRID_SIZE, SPREAD } from '../layout.ts';
import { displayIndexAt, halfFloatOf } from './include/display-texture.ts';
import { type Bindings, load, texelAt } from './include/surface.ts';

export interface DisplayJob {
  readonly surface: number;
}

function channel(fields: Uint32Array, texel: number, field: number): number {
  return halfFloatOf(toHalfPrecision(toReading(load(fields, texel, field))));
}

export function display(bindings: Bindings, job: DisplayJob): void {
  const { fields, display: halves, displayWidth } = bindings;
  for (let y = 0; y < GRID_SIZE; y++) {
    for (let x = 0; x < GRID_SIZE; x++) {
      const texel = texelAt(job.surface, x, y);
      const index = displayIndexAt(displayWidth, job.surface, x, y);
      halves[index] = channel(fields, texel, BROWNING);
      halves[index + 1] = channel(fields, texel, SOAKED);
      halves[index + 2] = channel(fields, texel, SPREAD);
      halves[index + 3] = channel(fields, texel, DAMAGE);
    }
  }
}
