import { ShaderError } from '../kernels/shader-source.ts';
import { TILES_ACROSS } from '../layout.ts';
import type { KernelName, Op } from '../ops.ts';
import { PARITY_CASES } from './cases.ts';
import { type BackendPair, compareOp, type Comparison } from './compare.ts';
import { INPUT_MODES, type InputMode, type Inputs, inputsFor } from './inputs.ts';

/** Enough for a second row of tiles, so that tile arithmetic is checked as well. */
export const PARITY_SURFACES = TILES_ACROSS + 2;

const TARGETS = [0, 2, TILES_ACROSS + 1];
/** Between two targets, where a write that strayed would land. */
const SPARE = 1;

export function parityOp(
  kernel: KernelName,
  inputs: Inputs,
  targets: readonly number[] = TARGETS,
  spare = SPARE,
): Op<KernelName> {
  if (!(kernel in PARITY_CASES)) {
    const reason = `${kernel} has no parity case: add one to src/engine/fields/parity/cases.ts`;
    throw new ShaderError({ file: `${kernel}.wgsl`, line: 1 }, reason);
  }
  const jobs = targets.map((surface) => PARITY_CASES[kernel](inputs, surface, spare));
  return { kernel, jobs } as Op<KernelName>;
}

/** Overwrites surfaces of both backends, which need PARITY_SURFACES of them. */
function runParityCase(
  pair: BackendPair,
  kernel: KernelName,
  seed: number,
  mode: InputMode,
): Promise<Comparison> {
  const inputs = inputsFor(seed, mode);
  const surfaces = [...TARGETS, SPARE];
  for (const surface of surfaces) {
    const words = inputs.surface();
    pair.gpu.write(surface, words);
    pair.cpu.write(surface, words);
  }
  return compareOp(pair, parityOp(kernel, inputs), surfaces);
}

/** A kernel's case in every input mode, on as many seeds as asked, as one tally. */
export async function checkParity(
  pair: BackendPair,
  kernel: KernelName,
  seeds = 1,
): Promise<Comparison> {
  let total: Comparison = { kernel, words: 0, differing: 0, first: null };
  for (let seed = 1; seed <= seeds; seed++) {
    for (const mode of INPUT_MODES.filter((each) => seed === 1 || each !== 'highest')) {
      const { words, differing, first } = await runParityCase(pair, kernel, seed, mode);
      total = {
        kernel,
        words: total.words + words,
        differing: total.differing + differing,
        first: total.first ?? first,
      };
    }
  }
  return total;
}
