import type { CompiledKernel } from '../kernels/compiled-kernel.ts';
import { originOf, ShaderError } from '../kernels/shader-source.ts';

/** Something that the backend binds wherever a shader declares a variable of its name. */
export interface Resource {
  readonly layout: Omit<GPUBindGroupLayoutEntry, 'binding' | 'visibility'>;
  readonly resource: GPUBindingResource;
}

export type Resources = Readonly<Record<string, Resource>>;

/** A kernel ready to dispatch. */
export interface Kernel extends CompiledKernel {
  readonly pipeline: GPUComputePipeline;
  readonly bindGroup: GPUBindGroup;
}

/** `line` is of the text that the driver was given. */
function refusal({ name, trace }: CompiledKernel, reason: string, line?: number): Error {
  if (!trace) return new Error(`the driver refuses ${name}: ${reason}`);
  return new ShaderError(line ? originOf(trace.source, line) : trace.main, reason);
}

/** Rejects if the driver does, with the file and line at fault where the kernel has its trace. */
export async function buildKernel(
  device: GPUDevice,
  kernel: CompiledKernel,
  resources: Resources,
): Promise<Kernel> {
  const bound = Object.entries(kernel.bindings).map(([name, binding]) => ({
    binding,
    ...resources[name]!,
  }));
  // Everything is asked for before anything is awaited, since each answer is a trip to the driver.
  device.pushErrorScope('validation');
  const module = device.createShaderModule({ label: kernel.name, code: kernel.wgsl });
  const layout = device.createBindGroupLayout({
    entries: bound.map(({ binding, layout: kind }) => ({
      binding,
      visibility: GPUShaderStage.COMPUTE,
      ...kind,
    })),
  });
  const bindGroup = device.createBindGroup({
    layout,
    entries: bound.map(({ binding, resource }) => ({ binding, resource })),
  });
  const building = device.createComputePipelineAsync({
    label: kernel.name,
    layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
    compute: { module },
  });
  const [complaint, pipeline] = await Promise.all([
    device.popErrorScope(),
    building.catch((error: Error) => error),
  ]);
  if (!complaint && !(pipeline instanceof Error)) return { ...kernel, pipeline, bindGroup };

  const { messages } = await module.getCompilationInfo();
  const error = messages.find(({ type }) => type === 'error');
  throw refusal(kernel, (error ?? complaint ?? (pipeline as Error)).message, error?.lineNum);
}
