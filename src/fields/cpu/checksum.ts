// Twin of shaders/checksum.wgsl. Integer sums have no order, so one lane does for 64.
import { signedScramble } from '../../math/hash.ts';
import { GRID_SIZE } from '../layout.ts';
import { type Bindings, load, texelAt } from './include/surface.ts';

export interface ChecksumJob {
  readonly surface: number;
  readonly field: number;
}

export interface Checksum {
  first: number;
  second: number;
}

const GOLDEN_RATIO = 0x9e3779b9;

export function noChecksum(): Checksum {
  return { first: 0, second: 0 };
}

export function checksum({ fields }: Bindings, job: ChecksumJob, result: Checksum): void {
  let first = 0;
  let second = 0;
  for (let y = 0; y < GRID_SIZE; y++) {
    for (let x = 0; x < GRID_SIZE; x++) {
      const place = Math.imul(2 * (y * GRID_SIZE + x) + 1, GOLDEN_RATIO);
      const mixed = signedScramble(
        Math.imul(load(fields, texelAt(job.surface, x, y), job.field), place),
      );
      first = (first + mixed) | 0;
      second = (second + signedScramble(Math.imul(mixed, place))) | 0;
    }
  }
  result.first = first >>> 0;
  result.second = second >>> 0;
}
