// Kernels one by one, and then a whole cook. The verdict and the parity section differ in how deep they look.
import type { KernelName } from '../../src/engine/fields/ops.ts';
import type { BackendPair, Comparison } from '../../src/engine/fields/parity/compare.ts';
import { sum } from '../../src/engine/math/scalar.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';
import { count } from '../report/figures.ts';
import { noneOf, type Target } from '../report/target.ts';
import type { Checks, Difference } from '../results/checks.ts';
import { withRig } from '../rig.ts';
import type { Bench } from '../section.ts';
import { differenceIn } from './kernels.ts';
import { checkWholeCook } from './whole-cook.ts';

export interface Checked {
  readonly checks: Checks;
  readonly differences: readonly Difference[];
}

export interface Checking {
  readonly kernels: readonly KernelName[];
  compare(this: void, pair: BackendPair, kernel: KernelName): Promise<Comparison>;
  readonly progress: Bench['progress'];
  show(this: void, soFar: Checked): Promise<void>;
}

/** Of the time, roughly. The cook has the rest. */
const KERNELS_SHARE = 0.6;

export async function checkAll(
  device: GPUDevice,
  { kernels, compare, progress, show }: Checking,
): Promise<Checked> {
  await progress('building every kernel', 0);
  return withRig(device, [KITCHEN_SURFACES], async (rig) => {
    let checks: Checks = { asked: kernels.length, kernels: [] };
    const differences: Difference[] = [];
    for (const [index, name] of kernels.entries()) {
      await progress(`checking the kernel ${name}`, (KERNELS_SHARE * index) / kernels.length);
      const comparison = await compare(rig, name);
      const { words, differing } = comparison;
      const difference = differenceIn(comparison);
      if (difference) differences.push(difference);
      checks = { ...checks, kernels: [...checks.kernels, { name, words, differing }] };
      await show({ checks, differences: [...differences] });
    }
    await progress('checking a whole cook', KERNELS_SHARE);
    const { cook, difference } = await checkWholeCook(rig.cpu, rig.gpu);
    if (difference) differences.push(difference);
    return { checks: { ...checks, cook }, differences };
  });
}

/** The headline table has the verdict's own lines for these. */
export function checkTargets({ kernels, cook }: Checks, title: string): Target[] {
  const targets: Target[] = [];
  if (kernels.length > 0) {
    const total = (key: 'words' | 'differing'): number => sum(kernels.map((row) => row[key]));
    const note = `of ${count(total('words'))}`;
    targets.push(noneOf(`${title}: words that differ`, total('differing'), note));
  }
  if (cook?.gpuHash) {
    const differing = Number(cook.gpuHash !== cook.mirrorHash);
    targets.push(noneOf(`${title}: whole cooks that differ`, differing, `day ${cook.day}`));
  }
  return targets.map((each) => ({ ...each, minor: true }));
}
