import { SHIPPED_KERNELS, SHIPPED_NAMES } from './kernels/shipped.ts';
import { type FieldName, layerOf } from './layout.ts';
import type { PARITY_CASES, Results } from './parity/cases.ts';

export type KernelName = keyof typeof PARITY_CASES;
/** A reduction changes no field, and gives a result for each job. */
export type ReductionName = keyof Results;
export type StepName = Exclude<KernelName, ReductionName>;

/** A target surface and a kernel's parameters for it, named as in the shader's `Job` struct. */
export type Job<Name extends KernelName> = Readonly<ReturnType<(typeof PARITY_CASES)[Name]>>;
export type Reduced<Name extends ReductionName> = Results[Name];

/** One dispatch. Its jobs run in no particular order, so each must write a surface of its own. */
export type Op<Name extends KernelName = StepName> = {
  [Each in Name]: { readonly kernel: Each; readonly jobs: readonly Job<Each>[] };
}[Name];

export const KERNEL_NAMES = SHIPPED_NAMES.map((name) => name as KernelName);

export function isReduction(op: {
  readonly kernel: KernelName;
  readonly jobs: readonly unknown[];
}): op is Op<ReductionName> {
  return SHIPPED_KERNELS.some(({ name, results }) => name === op.kernel && results);
}

/** The surfaces that a step may change: each job's own, the ledger of a blade, and what it spills on. */
export function writtenBy({ jobs }: Op): number[] {
  const surfaces: number[] = [];
  for (const job of jobs) {
    surfaces.push(job.surface);
    if ('blade' in job) surfaces.push(job.blade);
    if ('beneath' in job) surfaces.push(Number(job.beneath));
  }
  return surfaces;
}

export function clearOp(surfaces: Iterable<number>): Op {
  return { kernel: 'clear', jobs: Array.from(surfaces, (surface) => ({ surface })) };
}

export function displayJob(
  surface: number,
  red: FieldName = 'browning',
  green: FieldName = 'soaked',
): Job<'display'> {
  return { surface, red: layerOf(red), green: layerOf(green) };
}
