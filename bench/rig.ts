import type { FieldBackend } from '../src/engine/fields/backend.ts';
import { CpuBackend } from '../src/engine/fields/cpu/cpu-backend.ts';
import { GpuBackend } from '../src/engine/fields/gpu/gpu-backend.ts';
import type { CompiledKernel } from '../src/engine/fields/kernels/compiled-kernel.ts';
import { SHIPPED_KERNELS } from '../src/engine/fields/kernels/shipped.ts';
import type { SurfaceWords } from '../src/engine/fields/layout.ts';
import type { KernelName } from '../src/engine/fields/ops.ts';

/** The two backends, of one size. */
export interface Rig {
  readonly gpu: GpuBackend;
  readonly cpu: CpuBackend;
}

/** Uploads are staged in memory until the GPU has taken them. */
const UPLOADS_IN_FLIGHT = 64;

/** For a backend that should not wait for pipelines that it will never run. */
export function kernelsNamed(names: readonly KernelName[]): CompiledKernel[] {
  return SHIPPED_KERNELS.filter(({ name }) => names.includes(name as KernelName));
}

/** Null where there is too little memory. */
export function openMirror(capacity: number): CpuBackend | null {
  try {
    return new CpuBackend(capacity);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** Null where there is too little memory. */
export async function openGpuBackend(
  device: GPUDevice,
  capacity: number,
  kernels = SHIPPED_KERNELS,
): Promise<GpuBackend | null> {
  // The textures are made before `create` first awaits, and the pipelines after.
  device.pushErrorScope('out-of-memory');
  const creating = GpuBackend.create(device, capacity, kernels);
  const [shortage, [created]] = await Promise.all([
    device.popErrorScope(),
    Promise.allSettled([creating]),
  ]);
  if (!shortage) return creating;
  if (created.status === 'fulfilled') created.value.dispose();
  return null;
}

/** Works on a rig with a spare surface beyond the largest count of slices that memory allows. */
export async function withRig<Result>(
  device: GPUDevice,
  wanted: readonly number[],
  work: (rig: Rig, fitting: readonly number[]) => Promise<Result>,
  kernels = SHIPPED_KERNELS,
): Promise<Result> {
  if (wanted.length === 0) throw new Error('there is too little memory for any count of slices');
  const cpu = openMirror(wanted.at(-1)! + 1);
  const gpu = cpu && (await openGpuBackend(device, cpu.capacity, kernels));
  if (!gpu) return withRig(device, wanted.slice(0, -1), work, kernels);
  try {
    return await work({ gpu, cpu }, wanted);
  } finally {
    gpu.dispose();
  }
}

/** The surfaces take the pool's words in turn. */
export async function fill(
  backends: readonly FieldBackend[],
  surfaces: readonly number[],
  pool: readonly SurfaceWords[],
): Promise<void> {
  for (const backend of backends) {
    for (const [index, surface] of surfaces.entries()) {
      backend.write(surface, pool[surface % pool.length]!);
      if ((index + 1) % UPLOADS_IN_FLIGHT === 0) await backend.finish();
    }
  }
}

export function firstSurfaces(count: number): number[] {
  return Array.from({ length: count }, (_, surface) => surface);
}
