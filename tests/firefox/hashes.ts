// Hashes that the page works out in Firefox, and the test again in Node.
import type { FieldBackend } from '../../src/engine/fields/backend.ts';
import { isReduction, type KernelName } from '../../src/engine/fields/ops.ts';
import { inputsFor } from '../../src/engine/fields/parity/inputs.ts';
import { parityOp } from '../../src/engine/fields/parity/parity.ts';
import { DEFAULT_SEED } from '../../src/game/plan.ts';
import { hashText, hexWord, scramble } from '../../src/engine/math/hash.ts';

export interface OnBoth<Value> {
  readonly gpu: Value;
  readonly cpu: Value;
}

/** What the page sends back. */
export interface Findings {
  readonly userAgent: string;
  readonly adapter: string;
  readonly gpuErrors: readonly string[];
  readonly parity: Record<string, { words: number; differing: number; account: string }>;
  readonly kernels: Record<string, OnBoth<string>>;
  /** Goldens, by their names. */
  readonly cooks: OnBoth<Record<string, unknown>>;
}

/** The mirror cooks every day, and the GPU these, which visit every stove and place. */
export const GPU_DAYS = [1, 6, 10, 14, 15, 20, 23, 25, 26, 27, 28];

const TARGET = 0;
const SPARE = 1;

function hashWords(words: Iterable<number>): number {
  let hash = 1;
  for (const word of words) hash = scramble(hash + word + 1);
  return hash;
}

/** Of all that one random job leaves behind. Backends that are wrong alike show here. */
export async function kernelHash(backend: FieldBackend, kernel: KernelName): Promise<string> {
  const inputs = inputsFor(DEFAULT_SEED, 'random');
  backend.write(TARGET, inputs.surface());
  backend.write(SPARE, inputs.surface());
  const op = parityOp(kernel, inputs, [TARGET], SPARE);
  if (isReduction(op)) {
    const { arrived } = backend.probe(op.kernel, op.jobs);
    backend.flush();
    return hexWord(hashText(JSON.stringify(Object.entries((await arrived)[0]!).toSorted(byName))));
  }
  backend.run(op);
  if (kernel === 'display') return hexWord(hashWords(await backend.readDisplay(TARGET)));
  return hexWord(hashWords((await backend.read([TARGET]))[0]!));
}

function byName([first]: [string, unknown], [second]: [string, unknown]): number {
  return first < second ? -1 : 1;
}
