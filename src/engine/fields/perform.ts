import type { FieldBackend } from './backend.ts';
import { isReduction, type KernelName, type Op } from './ops.ts';

/** Runs a step, or asks for a reduction's results. */
export function perform(backend: FieldBackend, op: Op<KernelName>): unknown {
  return isReduction(op) ? backend.probe(op.kernel, op.jobs).value : backend.run(op);
}
