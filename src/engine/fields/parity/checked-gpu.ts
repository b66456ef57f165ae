// How the page and the command line both start on a GPU. The page downloads it only if it has one.
import { CpuBackend } from '../cpu/cpu-backend.ts';
import { GpuBackend } from '../gpu/gpu-backend.ts';
import { SHIPPED_KERNELS } from '../kernels/shipped.ts';
import { kernelsThatDiffer, QUICK_CHECK_KERNELS, QUICK_CHECK_SURFACES } from './quick-check.ts';

export { GpuBackend };

export class WrongDriver extends Error {}

async function check(gpu: GpuBackend): Promise<void> {
  const differing = await kernelsThatDiffer({ gpu, cpu: new CpuBackend(QUICK_CHECK_SURFACES) });
  if (differing.length > 0)
    throw new WrongDriver(`its driver gives wrong results for ${differing.join(', ')}`);
}

/** A backend on which every kernel has just given the mirror's words. */
export async function checkedGpuBackend(device: GPUDevice, capacity: number): Promise<GpuBackend> {
  const gpu = await GpuBackend.create(device, Math.max(capacity, QUICK_CHECK_SURFACES));
  await check(gpu);
  return gpu;
}

/** Gives a backend the kernels that it lacks. They are checked on another, so its fields are left alone. */
export async function addCheckedKernels(gpu: GpuBackend): Promise<void> {
  const lacking = SHIPPED_KERNELS.filter(({ name }) => !gpu.kernels.has(name));
  if (lacking.length === 0) return;
  const tried = SHIPPED_KERNELS.filter(
    (kernel) => lacking.includes(kernel) || QUICK_CHECK_KERNELS.includes(kernel.name),
  );
  const trial = await GpuBackend.create(gpu.device, QUICK_CHECK_SURFACES, tried);
  try {
    await check(trial);
  } finally {
    trial.dispose();
  }
  await gpu.add(lacking);
}
