// A kernel with its jobs already on the GPU, so that what is timed is the GPU's work alone.
import type { GpuBackend } from '../../src/engine/fields/gpu/gpu-backend.ts';
import type { Resource } from '../../src/engine/fields/gpu/kernel.ts';
import type { CompiledKernel } from '../../src/engine/fields/kernels/compiled-kernel.ts';
import { WORD_BYTES } from '../../src/engine/fields/kernels/memory-map.ts';
import { pack } from '../../src/engine/fields/kernels/struct-codec.ts';
import type { Contender } from '../timing.ts';
import { stopwatchOn } from './timestamps.ts';

export interface LoadedKernel {
  /** Dispatches the first so many of its jobs. */
  over(jobCount: number): Contender;
  dispose(): void;
}

function bound(buffer: GPUBuffer, type: GPUBufferBindingType): Resource {
  return { layout: { buffer: { type } }, resource: { buffer } };
}

export async function loadKernel(
  backend: GpuBackend,
  compiled: CompiledKernel,
  jobs: readonly unknown[],
): Promise<LoadedKernel> {
  const { device } = backend;
  const words = new Uint32Array(jobs.length * compiled.jobs.words);
  jobs.forEach((job, index) => pack(compiled.jobs, job, words, index * compiled.jobs.words));
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
  const jobBuffer = device.createBuffer({ size: words.byteLength, usage });
  const resultBytes = jobs.length * (compiled.results?.words ?? 1) * WORD_BYTES;
  const resultBuffer = device.createBuffer({ size: resultBytes, usage });
  device.queue.writeBuffer(jobBuffer, 0, words);
  const kernel = await backend.build(compiled, {
    jobs: bound(jobBuffer, 'read-only-storage'),
    results: bound(resultBuffer, 'storage'),
  });
  const stopwatch = stopwatchOn(device);

  return {
    over: (jobCount) => async (repeats) => {
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass(stopwatch?.pass);
      pass.setPipeline(kernel.pipeline);
      pass.setBindGroup(0, kernel.bindGroup);
      for (let repeat = 0; repeat < repeats; repeat++) {
        pass.dispatchWorkgroups(...kernel.workgroups, jobCount);
      }
      pass.end();
      stopwatch?.resolve(encoder);
      device.queue.submit([encoder.finish()]);
      const [stampedMs] = await Promise.all([
        stopwatch?.read(),
        device.queue.onSubmittedWorkDone(),
      ]);
      return stampedMs;
    },
    dispose() {
      stopwatch?.dispose();
      jobBuffer.destroy();
      resultBuffer.destroy();
    },
  };
}
