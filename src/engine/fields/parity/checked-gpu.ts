// How the page and the command line both start on a GPU. The page downloads it only if it has one.
import { CpuBackend } from '../cpu/cpu-backend.ts';
import { GpuBackend } from '../gpu/gpu-backend.ts';
import { kernelsThatDiffer, QUICK_CHECK_SURFACES } from './quick-check.ts';

export { GpuBackend };

export class WrongDriver extends Error {}

/** A backend on which every kernel has just given the mirror's words. */
export async function checkedGpuBackend(device: GPUDevice, capacity: number): Promise<GpuBackend> {
  const gpu = await GpuBackend.create(device, Math.max(capacity, QUICK_CHECK_SURFACES));
  const differing = await kernelsThatDiffer({ gpu, cpu: new CpuBackend(QUICK_CHECK_SURFACES) });
  if (differing.length === 0) return gpu;
  throw new WrongDriver(`its driver gives wrong results for ${differing.join(', ')}`);
}
