import { CpuBackend } from '../src/engine/fields/cpu/cpu-backend.ts';
import { GpuBackend } from '../src/engine/fields/gpu/gpu-backend.ts';

/** The two backends, of one size. */
export interface Rig {
  readonly gpu: GpuBackend;
  readonly cpu: CpuBackend;
}

async function openRig(device: GPUDevice, capacity: number): Promise<Rig | null> {
  let cpu: CpuBackend;
  try {
    cpu = new CpuBackend(capacity);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
  // The textures are made before `create` first awaits, and the pipelines after.
  device.pushErrorScope('out-of-memory');
  const creating = GpuBackend.create(device, capacity);
  const [shortage, [created]] = await Promise.all([
    device.popErrorScope(),
    Promise.allSettled([creating]),
  ]);
  if (!shortage) return { gpu: await creating, cpu };
  if (created.status === 'fulfilled') created.value.dispose();
  return null;
}

/** Works on a rig with a spare surface beyond the largest count of slices that memory allows. */
export async function withRig<Result>(
  device: GPUDevice,
  wanted: readonly number[],
  work: (rig: Rig, fitting: readonly number[]) => Promise<Result>,
): Promise<Result> {
  if (wanted.length === 0) throw new Error('there is too little memory for any count of slices');
  const rig = await openRig(device, wanted.at(-1)! + 1);
  if (!rig) return withRig(device, wanted.slice(0, -1), work);
  try {
    return await work(rig, wanted);
  } finally {
    rig.gpu.dispose();
  }
}

export function firstSurfaces(count: number): number[] {
  return Array.from({ length: count }, (_, surface) => surface);
}
