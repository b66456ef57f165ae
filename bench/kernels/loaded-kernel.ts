// A kernel with its jobs already on the GPU, so that what is timed is the GPU's work alone.
import type { GpuBackend } from '../../src/fields/gpu/gpu-backend.ts';
import type { Kernel, Resource } from '../../src/fields/gpu/kernel.ts';
import type { ShaderFiles } from '../../src/fields/gpu/shader-files.ts';
import { WORD_BYTES } from '../../src/fields/gpu/struct-codec.ts';
import type { Contender } from '../timing.ts';

export interface LoadedKernel {
  /** Dispatches the first so many of its jobs. */
  over(jobCount: number): Contender;
  dispose(): void;
}

function bound(buffer: GPUBuffer, type: GPUBufferBindingType): Resource {
  return { layout: { buffer: { type } }, resource: { buffer } };
}

function packed(
  { jobs: { codec, strideBytes } }: Kernel,
  jobs: readonly unknown[],
): Uint32Array<ArrayBuffer> {
  const strideWords = strideBytes / WORD_BYTES;
  const words = new Uint32Array(jobs.length * strideWords);
  jobs.forEach((job, index) => codec.pack(job, words, index * strideWords));
  return words;
}

export async function loadKernel(
  backend: GpuBackend,
  name: string,
  files: ShaderFiles,
  jobs: readonly unknown[],
): Promise<LoadedKernel> {
  const { device } = backend;
  // Compiled once to learn the sizes of its buffers, and then against them.
  const draft = await backend.compile(name, files);
  const words = packed(draft, jobs);
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
  const jobBuffer = device.createBuffer({ size: words.byteLength, usage });
  const resultBytes = jobs.length * (draft.results?.strideBytes ?? WORD_BYTES);
  const resultBuffer = device.createBuffer({ size: resultBytes, usage });
  device.queue.writeBuffer(jobBuffer, 0, words);
  const kernel = await backend.compile(name, files, {
    jobs: bound(jobBuffer, 'read-only-storage'),
    results: bound(resultBuffer, 'storage'),
  });

  return {
    over: (jobCount) => async (repeats) => {
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      pass.setPipeline(kernel.pipeline);
      pass.setBindGroup(0, kernel.bindGroup);
      for (let repeat = 0; repeat < repeats; repeat++) {
        pass.dispatchWorkgroups(...kernel.workgroups, jobCount);
      }
      pass.end();
      device.queue.submit([encoder.finish()]);
      await device.queue.onSubmittedWorkDone();
    },
    dispose() {
      jobBuffer.destroy();
      resultBuffer.destroy();
    },
  };
}
