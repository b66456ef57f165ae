import { type FieldName, layerOf } from './layout.ts';
import { TWINS, type Twins } from './cpu/twins.ts';

export type StepName = keyof Twins['steps'];
export type ReductionName = keyof Twins['reductions'];
export type KernelName = StepName | ReductionName;

type StepJobs = { [Name in StepName]: Parameters<Twins['steps'][Name]>[1] };
type ReductionJobs = {
  [Name in ReductionName]: Parameters<Twins['reductions'][Name]['reduce']>[1];
};

/** A target surface and a kernel's parameters for it, named as in the shader's `Job` struct. */
export type Job<Name extends KernelName> = (StepJobs & ReductionJobs)[Name];

export type Reduced<Name extends ReductionName> = {
  [Each in ReductionName]: ReturnType<Twins['reductions'][Each]['empty']>;
}[Name];

/** One dispatch. Its jobs run in no particular order, so each must write a surface of its own. */
export type Op<Name extends KernelName = StepName> = {
  [Each in Name]: { readonly kernel: Each; readonly jobs: readonly Job<Each>[] };
}[Name];

export const KERNEL_NAMES = [
  ...Object.keys(TWINS.steps),
  ...Object.keys(TWINS.reductions),
] as KernelName[];

export function isReduction(op: Op<KernelName>): op is Op<ReductionName> {
  return op.kernel in TWINS.reductions;
}

/** The surfaces that a step may change: each job's own, and the ledger of a blade. */
export function writtenBy({ jobs }: Op): number[] {
  return jobs.flatMap((job) => ('blade' in job ? [job.surface, job.blade] : [job.surface]));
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
