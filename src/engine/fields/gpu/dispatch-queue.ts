import type { StructLayout } from '../kernels/compiled-kernel.ts';
import { ARENA_BYTES, WORD_BYTES } from '../kernels/memory-map.ts';
import { mostJobsOf, pack, unpack } from '../kernels/struct-codec.ts';
import type { Kernel, Resources } from './kernel.ts';
import { StagingRing } from './staging-ring.ts';

/** Dispatches in one submit need slots of their own, at the default offset alignment. */
const SLOT_ALIGNMENT_BYTES = 256;
/** More than a cook's probe schedule ever has on the way back at once. */
const STAGING_BUFFERS = 8;

interface Dispatch {
  readonly kernel: Kernel;
  readonly jobCount: number;
  readonly jobsOffset: number;
  readonly resultsOffset: number;
}

/** Something else for the encoder, after so many dispatches. What it returns is called after the submit. */
interface Interlude {
  readonly after: number;
  readonly encode: (encoder: GPUCommandEncoder) => () => void;
}

/** Lets a profiler give every dispatch a pass of its own. */
export interface PassTimer {
  timestampsFor(kernel: string): GPUComputePassTimestampWrites | undefined;
  /** Called after the last pass. What it returns is called after the submit. */
  resolve(encoder: GPUCommandEncoder): () => void;
}

function slotBytes(layout: StructLayout | undefined, count: number): number {
  const bytes = (layout?.words ?? 0) * WORD_BYTES * count;
  return Math.ceil(bytes / SLOT_ALIGNMENT_BYTES) * SLOT_ALIGNMENT_BYTES;
}

/** WebGPU takes dynamic offsets in the order of their bindings. */
function dynamicOffsets({ kernel, jobsOffset, resultsOffset }: Dispatch): number[] {
  if (!kernel.results) return [jobsOffset];
  return kernel.bindings.jobs! < kernel.bindings.results!
    ? [jobsOffset, resultsOffset]
    : [resultsOffset, jobsOffset];
}

/** Gathers dispatches with their parameters, and sends them in one submit, or early if it fills up. */
export class DispatchQueue {
  readonly resources: Resources;
  timer: PassTimer | undefined;
  readonly #device: GPUDevice;
  readonly #jobWords = new Uint32Array(ARENA_BYTES / WORD_BYTES);
  readonly #jobs: GPUBuffer;
  readonly #results: GPUBuffer;
  readonly #staging: StagingRing;
  #dispatches: Dispatch[] = [];
  #interludes: Interlude[] = [];
  #receivers: ((results: Promise<Uint32Array>) => void)[] = [];
  #jobBytes = 0;
  #resultBytes = 0;

  constructor(device: GPUDevice) {
    const { STORAGE, COPY_SRC, COPY_DST } = GPUBufferUsage;
    // A binding is one arena long wherever it starts, so each buffer is two.
    const size = 2 * ARENA_BYTES;
    this.#device = device;
    this.#jobs = device.createBuffer({ label: 'jobs', size, usage: STORAGE | COPY_DST });
    this.#results = device.createBuffer({
      label: 'results',
      size,
      usage: STORAGE | COPY_SRC | COPY_DST,
    });
    this.#staging = new StagingRing(device, ARENA_BYTES, STAGING_BUFFERS);
    this.resources = {
      jobs: {
        layout: { buffer: { type: 'read-only-storage', hasDynamicOffset: true } },
        resource: { buffer: this.#jobs, size: ARENA_BYTES },
      },
      results: {
        layout: { buffer: { type: 'storage', hasDynamicOffset: true } },
        resource: { buffer: this.#results, size: ARENA_BYTES },
      },
    };
  }

  /** Queues as few dispatches as hold the jobs. A reduction gives a promise of results for each. */
  add(kernel: Kernel, jobs: readonly unknown[]): Promise<unknown[]>[] {
    const mostJobs = mostJobsOf(kernel);
    const results: Promise<unknown[]>[] = [];
    for (let first = 0; first < jobs.length; first += mostJobs) {
      const dispatch = this.#addDispatch(kernel, jobs.slice(first, first + mostJobs));
      if (kernel.results) results.push(this.#resultsOf(dispatch, kernel.results));
    }
    return results;
  }

  /** Queues a copy between the dispatches so far and any that follow. */
  interpose<Result>(copy: (encoder: GPUCommandEncoder) => () => Promise<Result>): Promise<Result> {
    return new Promise((resolve) => {
      const encode: Interlude['encode'] = (encoder) => {
        const collect = copy(encoder);
        return () => resolve(collect());
      };
      this.#interludes.push({ after: this.#dispatches.length, encode });
    });
  }

  submit(): void {
    if (this.#dispatches.length + this.#interludes.length === 0) return;
    const { queue } = this.#device;
    queue.writeBuffer(this.#jobs, 0, this.#jobWords, 0, this.#jobBytes / WORD_BYTES);
    const encoder = this.#device.createCommandEncoder();
    if (this.#resultBytes > 0) encoder.clearBuffer(this.#results, 0, this.#resultBytes);
    let encoded = 0;
    const collections = this.#interludes.map(({ after, encode }) => {
      this.#encodePasses(this.#dispatches.slice(encoded, after), encoder);
      encoded = after;
      return encode(encoder);
    });
    this.#encodePasses(this.#dispatches.slice(encoded), encoder);
    const afterSubmit = this.timer?.resolve(encoder);

    const bytes = this.#resultBytes;
    if (bytes === 0) {
      queue.submit([encoder.finish()]);
    } else {
      const results = this.#staging
        .submit(encoder, bytes, (staging) =>
          encoder.copyBufferToBuffer(this.#results, 0, staging, 0, bytes),
        )
        .then((contents) => new Uint32Array(contents));
      for (const receive of this.#receivers) receive(results);
    }
    afterSubmit?.();
    for (const collect of collections) collect();
    this.#dispatches = [];
    this.#interludes = [];
    this.#receivers = [];
    this.#jobBytes = 0;
    this.#resultBytes = 0;
  }

  dispose(): void {
    this.#jobs.destroy();
    this.#results.destroy();
    this.#staging.dispose();
  }

  #addDispatch(kernel: Kernel, jobs: readonly unknown[]): Dispatch {
    const jobBytes = slotBytes(kernel.jobs, jobs.length);
    const resultBytes = slotBytes(kernel.results, jobs.length);
    if (Math.max(this.#jobBytes + jobBytes, this.#resultBytes + resultBytes) > ARENA_BYTES) {
      this.submit();
    }
    const dispatch = {
      kernel,
      jobCount: jobs.length,
      jobsOffset: this.#jobBytes,
      resultsOffset: this.#resultBytes,
    };
    jobs.forEach((job, index) => {
      pack(
        kernel.jobs,
        job,
        this.#jobWords,
        dispatch.jobsOffset / WORD_BYTES + index * kernel.jobs.words,
      );
    });
    this.#dispatches.push(dispatch);
    this.#jobBytes += jobBytes;
    this.#resultBytes += resultBytes;
    return dispatch;
  }

  async #resultsOf(dispatch: Dispatch, layout: StructLayout): Promise<unknown[]> {
    const words = await new Promise<Uint32Array>((resolve) => this.#receivers.push(resolve));
    return Array.from({ length: dispatch.jobCount }, (_, index) =>
      unpack(layout, words, dispatch.resultsOffset / WORD_BYTES + index * layout.words),
    );
  }

  #encodePasses(all: readonly Dispatch[], encoder: GPUCommandEncoder): void {
    if (all.length === 0) return;
    const passes = this.timer ? all.map((dispatch) => [dispatch]) : [all];
    for (const dispatches of passes) {
      const timestampWrites = this.timer?.timestampsFor(dispatches[0]!.kernel.name);
      const pass = encoder.beginComputePass(timestampWrites && { timestampWrites });
      for (const dispatch of dispatches) {
        pass.setPipeline(dispatch.kernel.pipeline);
        pass.setBindGroup(0, dispatch.kernel.bindGroup, dynamicOffsets(dispatch));
        pass.dispatchWorkgroups(...dispatch.kernel.workgroups, dispatch.jobCount);
      }
      pass.end();
    }
  }
}
