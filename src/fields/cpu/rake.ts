// Twin of shaders/rake.wgsl.
import { AMOUNT_MAX, excess, scale, shareOfWhole } from '../../math/fixed.ts';
import { GRID_SIZE, HEAT, MASK, SPREAD } from '../layout.ts';
import { deepestAt, type Stacking } from './include/coals.ts';
import { type Bindings, LAST_TEXEL, load, store, texelAt } from './include/surface.ts';

export interface RakeJob {
  readonly surface: number;
  readonly stacking: Stacking;
  readonly alongY: number;
  readonly backward: number;
  readonly start: number;
  readonly stride: number;
  readonly middle: number;
  readonly halfWidth: number;
  readonly grip: number;
}

const END_TEXELS = 8;

/** The shader's `cellAt`, one coordinate at a time, so that nothing is allocated. */
function cellOn(job: RakeJob, line: number, step: number, isY: number): number {
  const along = job.backward === 1 ? LAST_TEXEL - step : step;
  return job.alongY === isY ? along : line;
}

function texelOn(job: RakeJob, line: number, step: number): number {
  return texelAt(job.surface, cellOn(job, line, step, 0), cellOn(job, line, step, 1));
}

function roomOn(fields: Uint32Array, job: RakeJob, line: number, step: number): number {
  const texel = texelOn(job, line, step);
  if (load(fields, texel, MASK) === 0) {
    return 0;
  }
  const deepest = deepestAt(job.stacking, cellOn(job, line, step, 0), cellOn(job, line, step, 1));
  return excess(deepest, load(fields, texel, SPREAD));
}

export function rake({ fields }: Bindings, job: RakeJob): void {
  for (let line = 0; line < GRID_SIZE; line++) {
    const fromEnd = excess(job.halfWidth, excess(line, job.middle) + excess(job.middle, line));
    const grip = Math.floor((job.grip * Math.min(fromEnd, END_TEXELS)) / END_TEXELS);
    if (grip === 0) {
      continue;
    }
    const ahead = Math.min(job.start + job.stride, GRID_SIZE);

    let room = 0;
    for (let step = ahead; step < GRID_SIZE && room < job.stride * AMOUNT_MAX; step++) {
      room += roomOn(fields, job, line, step);
    }

    let coals = 0;
    let heat = 0;
    for (let step = job.start; step < ahead; step++) {
      const texel = texelOn(job, line, step);
      const depth = load(fields, texel, SPREAD);
      const taken = Math.min(scale(depth, grip), room - coals);
      const heatTaken = scale(load(fields, texel, HEAT), shareOfWhole(taken, depth));
      store(fields, texel, SPREAD, depth - taken);
      store(fields, texel, HEAT, load(fields, texel, HEAT) - heatTaken);
      coals += taken;
      heat += heatTaken;
    }

    for (let step = ahead; step < GRID_SIZE && coals > 0; step++) {
      const texel = texelOn(job, line, step);
      const laid = Math.min(coals, roomOn(fields, job, line, step));
      const heatLaid = scale(heat, shareOfWhole(laid, coals));
      store(fields, texel, SPREAD, load(fields, texel, SPREAD) + laid);
      store(fields, texel, HEAT, Math.min(load(fields, texel, HEAT) + heatLaid, AMOUNT_MAX));
      coals -= laid;
      heat -= heatLaid;
    }
  }
}
