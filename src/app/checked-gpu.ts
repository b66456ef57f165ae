// A later download, which a browser with no WebGPU never makes.
import { CpuBackend } from '../fields/cpu/cpu-backend.ts';
import { GpuBackend } from '../fields/gpu/gpu-backend.ts';
import { kernelsThatDiffer, QUICK_CHECK_SURFACES } from '../fields/parity/quick-check.ts';
import { KITCHEN_SURFACES } from '../game/cook.ts';

/** It throws if the driver computes wrongly. The lab is there to look into that, so it is not `strict`. */
export async function gpuBackendOn(device: GPUDevice, strict: boolean): Promise<GpuBackend> {
  const gpu = await GpuBackend.create(device, KITCHEN_SURFACES);
  if (!strict) return gpu;
  const differing = await kernelsThatDiffer({ gpu, cpu: new CpuBackend(QUICK_CHECK_SURFACES) });
  if (differing.length === 0) return gpu;
  device.destroy();
  throw new Error(`its driver gives wrong results for ${differing.join(', ')}.`);
}
