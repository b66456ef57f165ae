// Runs in Firefox, and posts what it finds to the server that it came from.
import { DAYS } from '../../src/content/days.ts';
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { openGpu } from '../../src/engine/fields/gpu/adapter.ts';
import { GpuBackend } from '../../src/engine/fields/gpu/gpu-backend.ts';
import { KERNEL_NAMES } from '../../src/engine/fields/ops.ts';
import { describeComparison } from '../../src/engine/fields/parity/compare.ts';
import { checkParity, PARITY_SURFACES } from '../../src/engine/fields/parity/parity.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';
import { breathe } from '../../src/ui/turns.ts';
import { GOLDEN_STYLES, dayGolden, goldenName } from '../support/goldens.ts';
import { type Findings, GPU_DAYS, kernelHash } from './hashes.ts';

const PARITY_SEEDS = 2;

async function checkKernels(device: GPUDevice): Promise<Pick<Findings, 'parity' | 'kernels'>> {
  const gpu = await GpuBackend.create(device, PARITY_SURFACES);
  const cpu = new CpuBackend(PARITY_SURFACES);
  const parity: Findings['parity'] = {};
  const kernels: Findings['kernels'] = {};
  for (const kernel of KERNEL_NAMES) {
    const comparison = await checkParity({ gpu, cpu }, kernel, PARITY_SEEDS);
    const { words, differing } = comparison;
    parity[kernel] = { words, differing, account: describeComparison(comparison) };
    kernels[kernel] = { gpu: await kernelHash(gpu, kernel), cpu: await kernelHash(cpu, kernel) };
  }
  gpu.dispose();
  return { parity, kernels };
}

/** A readback takes Firefox 100 ms, so the cooks wait for theirs side by side. */
async function cookOnGpu(device: GPUDevice): Promise<Record<string, unknown>> {
  const days = DAYS.filter(({ number }) => GPU_DAYS.includes(number));
  const goldens = days.map(async (day) => {
    const gpu = await GpuBackend.create(device, KITCHEN_SURFACES);
    return [goldenName(day, 'careful'), await dayGolden(day, 'careful', gpu)] as const;
  });
  return Object.fromEntries(await Promise.all(goldens));
}

async function cookOnMirror(): Promise<Record<string, unknown>> {
  const cpu = new CpuBackend(KITCHEN_SURFACES);
  const goldens: Record<string, unknown> = {};
  for (const day of DAYS) {
    for (const style of GOLDEN_STYLES) {
      goldens[goldenName(day, style)] = await dayGolden(day, style, cpu);
      await breathe();
    }
  }
  return goldens;
}

async function find(): Promise<Findings> {
  const gpu = navigator.gpu && (await openGpu(navigator.gpu));
  if (!gpu) throw new Error('there is no WebGPU adapter; with no GPU, install mesa-vulkan-drivers');
  const gpuErrors: string[] = [];
  gpu.device.addEventListener('uncapturederror', ({ error }) => gpuErrors.push(error.message));
  const [kernels, onGpu, onMirror] = await Promise.all([
    checkKernels(gpu.device),
    cookOnGpu(gpu.device),
    cookOnMirror(),
  ]);
  return {
    userAgent: navigator.userAgent,
    adapter: gpu.adapter.name,
    gpuErrors,
    ...kernels,
    cooks: { gpu: onGpu, cpu: onMirror },
  };
}

const message = await find().then(
  (findings) => ({ findings }),
  (error: unknown) => ({ error: String(error) }),
);
await fetch('/findings', { method: 'POST', body: JSON.stringify(message) });
