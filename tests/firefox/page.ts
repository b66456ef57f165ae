// Runs in Firefox, and posts what it finds to the server that it came from.
import { DAYS } from '../../src/content/days.ts';
import { COOK_STYLES } from '../../src/cooks/cooks.ts';
import { CpuBackend } from '../../src/fields/cpu/cpu-backend.ts';
import { openGpu } from '../../src/fields/gpu/adapter.ts';
import { GpuBackend } from '../../src/fields/gpu/gpu-backend.ts';
import { KERNEL_NAMES } from '../../src/fields/ops.ts';
import { describeComparison } from '../../src/fields/parity/compare.ts';
import { checkParity, PARITY_SURFACES } from '../../src/fields/parity/parity.ts';
import { KITCHEN_SURFACES } from '../../src/game/cook.ts';
import { cookName, cookRecord, type Findings, kernelHash } from './hashes.ts';

const PARITY_SEEDS = 2;
/** A readback takes Firefox 100 ms, so cooks wait for theirs side by side. */
const COOKS_AT_ONCE = 6;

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

async function cookDays(device: GPUDevice): Promise<Findings['cooks']> {
  const waiting = DAYS.flatMap((day) => COOK_STYLES.map((style) => ({ day, style })));
  const cooks: Findings['cooks'] = {};

  async function work(): Promise<void> {
    const gpu = await GpuBackend.create(device, KITCHEN_SURFACES);
    const cpu = new CpuBackend(KITCHEN_SURFACES);
    // From the end, because the late days are the long ones.
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      cooks[cookName(next.day, next.style)] = {
        gpu: await cookRecord(gpu, next.day, next.style),
        cpu: await cookRecord(cpu, next.day, next.style),
      };
    }
  }

  await Promise.all(Array.from({ length: COOKS_AT_ONCE }, work));
  return cooks;
}

async function find(): Promise<Findings> {
  const gpu = navigator.gpu && (await openGpu(navigator.gpu));
  if (!gpu) throw new Error('there is no WebGPU adapter; with no GPU, install mesa-vulkan-drivers');
  const gpuErrors: string[] = [];
  gpu.device.addEventListener('uncapturederror', ({ error }) => gpuErrors.push(error.message));
  const [kernels, cooks] = await Promise.all([checkKernels(gpu.device), cookDays(gpu.device)]);
  return {
    userAgent: navigator.userAgent,
    adapter: gpu.adapter.name,
    gpuErrors,
    ...kernels,
    cooks,
  };
}

const message = await find().then(
  (findings) => ({ findings }),
  (error: unknown) => ({ error: String(error) }),
);
await fetch('/findings', { method: 'POST', body: JSON.stringify(message) });
