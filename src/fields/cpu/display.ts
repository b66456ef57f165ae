// Twin of shaders/display.wgsl.
import { toHalfPrecision, toReading } from '../../math/fixed.ts';
import { DAMAGE, GRID_SIZE, SPREAD } from '../layout.ts';
import { displayIndexAt, halfFloatOf } from './include/display-texture.ts';
import { type Bindings, load, texelAt } from './include/surface.ts';

export interface DisplayJob {
  readonly surface: number;
  readonly red: number;
  readonly green: number;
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
      halves[index] = channel(fields, texel, job.red);
      halves[index + 1] = channel(fields, texel, job.green);
      halves[index + 2] = channel(fields, texel, SPREAD);
      halves[index + 3] = channel(fields, texel, DAMAGE);
    }
  }
}
