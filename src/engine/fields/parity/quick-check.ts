// Parity at a price that a page can pay as it opens: every kernel once, with all the waits for the GPU overlapping.
import type { FieldBackend } from '../backend.ts';
import { FIELD_NAMES, type SurfaceWords } from '../layout.ts';
import { clearOp, isReduction, KERNEL_NAMES, type KernelName, type Op } from '../ops.ts';
import type { BackendPair } from './compare.ts';
import { inputsFor } from './inputs.ts';
import { parityOp } from './parity.ts';

const TARGET = 0;
const SPARE = 1;
export const QUICK_CHECK_SURFACES = 2;
/** What the check itself runs. */
export const QUICK_CHECK_KERNELS: readonly string[] = ['checksum', 'clear'];

const EVERY_FIELD = [TARGET, SPARE].flatMap((surface) =>
  FIELD_NAMES.map((_, field) => ({ surface, field })),
);

/** A random job may miss the food altogether. With this seed, every kernel's does some work. */
const BUSY_SEED = 7;

export function quickSurfaces(): [target: SurfaceWords, spare: SurfaceWords] {
  const inputs = inputsFor(1, 'random');
  return [inputs.surface(), inputs.surface()];
}

/** For those two, as surfaces 0 and 1. */
export function quickOp(kernel: KernelName): Op<KernelName> {
  return parityOp(kernel, inputsFor(BUSY_SEED, 'random'), [TARGET], SPARE);
}

/** A reduction's results, the display's tile, or the checksums of the fields that a step has left. */
async function traceOf(backend: FieldBackend, op: Op<KernelName>): Promise<string> {
  if (isReduction(op)) return textOf(await backend.probe(op.kernel, op.jobs).arrived);
  backend.run(op);
  const checksums = backend.probe('checksum', EVERY_FIELD).arrived;
  const tile = op.kernel === 'display' ? await backend.readDisplay(TARGET) : [];
  return textOf(await checksums) + tile.join();
}

function textOf(results: readonly object[]): string {
  return JSON.stringify(results, Object.keys(results[0]!).toSorted());
}

/** The kernels that give other words on the GPU than on the mirror. It leaves two surfaces empty. */
export async function kernelsThatDiffer({ gpu, cpu }: BackendPair): Promise<KernelName[]> {
  const [target, spare] = quickSurfaces();
  const checks = KERNEL_NAMES.filter((kernel) => gpu.kernels.has(kernel)).map(async (kernel) => {
    const op = quickOp(kernel);
    const traces = [gpu, cpu].map((backend) => {
      backend.write(TARGET, target);
      backend.write(SPARE, spare);
      return traceOf(backend, op);
    });
    const [fromGpu, fromCpu] = await Promise.all(traces);
    return fromGpu === fromCpu ? [] : [kernel];
  });
  gpu.run(clearOp([TARGET, SPARE]));
  gpu.flush();
  return (await Promise.all(checks)).flat();
}
