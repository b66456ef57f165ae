import { type Gpu, openGpu } from '../engine/fields/gpu/adapter.ts';
import { InputError } from '../formats/text/input-error.ts';
import { findSwiftShader } from './find-chrome.ts';

export interface DawnModule {
  create(options: string[]): GPU;
  readonly globals: object;
}

async function importDawn(): Promise<DawnModule> {
  try {
    return await import('webgpu');
  } catch (error) {
    const [reason] = (error as Error).message.split('\n');
    throw new InputError(`the gpu backend needs Dawn: run "npm install webgpu" (${reason})`);
  }
}

/** WebGPU in Node. With no GPU it runs on Chrome's software driver, if there is a Chrome. */
export async function openDawn(
  wanted: readonly GPUFeatureName[] = [],
  loaded?: DawnModule,
): Promise<Gpu> {
  const dawn = loaded ?? (await importDawn());
  const swiftShader = findSwiftShader();
  // Offered beside the system's drivers, and Dawn prefers hardware. VK_ICD_FILENAMES overrides it.
  if (swiftShader) process.env.VK_ADD_DRIVER_FILES ??= swiftShader;
  const instance = dawn.create([]);
  // Dawn crashes the process if an instance is collected while its devices live.
  const kept = globalThis as { dawnInstances?: GPU[] };
  (kept.dawnInstances ??= []).push(instance);
  Object.assign(globalThis, dawn.globals);

  const gpu = await openGpu(instance, wanted);
  if (gpu) return gpu;
  throw new InputError(
    'there is no WebGPU adapter here; with no GPU, install Chromium and libvulkan1',
  );
}
