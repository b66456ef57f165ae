import type { PassTimer } from '../../engine/fields/gpu/dispatch-queue.ts';

/** In one submit. Passes past this many go untimed. */
const MOST_PASSES = 512;
const STAMPS_PER_PASS = 2;
const PASS_BYTES = STAMPS_PER_PASS * BigUint64Array.BYTES_PER_ELEMENT;
const NANOSECONDS_PER_MICROSECOND = 1000;
/** A kernel's figures are of its latest passes, so that they follow an edit. */
export const KEPT_PASSES = 240;

/** Times the passes of one submit at a time, and lets those go by that come while it reads back. */
export class PassProfiler implements PassTimer {
  /** By kernel, oldest first. */
  readonly microseconds = new Map<string, number[]>();
  passesTimed = 0;
  readonly #queries: GPUQuerySet;
  readonly #resolved: GPUBuffer;
  readonly #readable: GPUBuffer;
  #kernels: string[] = [];
  #reading = false;

  constructor(device: GPUDevice) {
    const { QUERY_RESOLVE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
    const size = MOST_PASSES * PASS_BYTES;
    const count = MOST_PASSES * STAMPS_PER_PASS;
    this.#queries = device.createQuerySet({ label: 'pass times', type: 'timestamp', count });
    this.#resolved = device.createBuffer({ size, usage: QUERY_RESOLVE | COPY_SRC });
    this.#readable = device.createBuffer({ size, usage: COPY_DST | MAP_READ });
  }

  timestampsFor(kernel: string): GPUComputePassTimestampWrites | undefined {
    if (this.#reading || this.#kernels.length === MOST_PASSES) return undefined;
    const first = STAMPS_PER_PASS * this.#kernels.length;
    this.#kernels.push(kernel);
    return {
      querySet: this.#queries,
      beginningOfPassWriteIndex: first,
      endOfPassWriteIndex: first + 1,
    };
  }

  resolve(encoder: GPUCommandEncoder): () => void {
    const kernels = this.#kernels;
    if (kernels.length === 0) return () => {};
    this.#kernels = [];
    this.#reading = true;
    encoder.resolveQuerySet(this.#queries, 0, STAMPS_PER_PASS * kernels.length, this.#resolved, 0);
    encoder.copyBufferToBuffer(this.#resolved, 0, this.#readable, 0, kernels.length * PASS_BYTES);
    // It fails only when the device has gone, which the game reports.
    return () => void this.#read(kernels).catch(() => {});
  }

  async #read(kernels: readonly string[]): Promise<void> {
    await this.#readable.mapAsync(GPUMapMode.READ);
    const stamps = new BigUint64Array(this.#readable.getMappedRange());
    kernels.forEach((kernel, pass) => {
      const elapsed = stamps[STAMPS_PER_PASS * pass + 1]! - stamps[STAMPS_PER_PASS * pass]!;
      // A GPU may reset its counter in the middle of a pass.
      if (elapsed >= 0n) this.#record(kernel, Number(elapsed) / NANOSECONDS_PER_MICROSECOND);
    });
    this.#readable.unmap();
    this.#reading = false;
  }

  #record(kernel: string, microseconds: number): void {
    const times = this.microseconds.get(kernel) ?? [];
    times.push(microseconds);
    if (times.length > KEPT_PASSES) times.shift();
    this.microseconds.set(kernel, times);
    this.passesTimed++;
  }
}
