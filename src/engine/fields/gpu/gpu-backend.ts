import { awaiting, type Display, type FieldBackend, type Pending, ready } from '../backend.ts';
import type { CompiledKernel } from '../kernels/compiled-kernel.ts';
import { SHIPPED_KERNELS } from '../kernels/shipped.ts';
import { atlasSize, type SurfaceWords } from '../layout.ts';
import type { Job, Op, Reduced, ReductionName } from '../ops.ts';
import { Atlas, chunksOf } from './atlas.ts';
import { DispatchQueue } from './dispatch-queue.ts';
import { buildKernel, type Kernel, type Resources } from './kernel.ts';

/** Fields in storage textures, stepped by the shaders. It keeps no copy of them on the CPU. */
export class GpuBackend implements FieldBackend {
  readonly kind = 'gpu';
  readonly device: GPUDevice;
  readonly capacity: number;
  readonly display: Display;
  readonly queue: DispatchQueue;
  readonly kernels = new Map<string, Kernel>();
  readonly #atlas: Atlas;

  static async create(
    device: GPUDevice,
    capacity: number,
    kernels = SHIPPED_KERNELS,
  ): Promise<GpuBackend> {
    const backend = new GpuBackend(device, capacity);
    await backend.add(kernels);
    return backend;
  }

  private constructor(device: GPUDevice, capacity: number) {
    this.device = device;
    this.capacity = capacity;
    this.queue = new DispatchQueue(device);
    this.#atlas = new Atlas(device, capacity);
    this.display = { kind: 'gpu', texture: this.#atlas.display, ...atlasSize(capacity) };
  }

  /** Against this backend's resources, or others given. */
  build(kernel: CompiledKernel, others: Resources = {}): Promise<Kernel> {
    const resources = { ...this.#atlas.resources, ...this.queue.resources, ...others };
    return buildKernel(this.device, kernel, resources);
  }

  async add(kernels: readonly CompiledKernel[]): Promise<void> {
    const built = await Promise.all(kernels.map((kernel) => this.build(kernel)));
    for (const kernel of built) this.kernels.set(kernel.name, kernel);
  }

  run(op: Op): void {
    void this.queue.add(this.kernels.get(op.kernel)!, op.jobs);
  }

  probe<Name extends ReductionName>(
    kernel: Name,
    jobs: readonly Job<Name>[],
  ): Pending<Reduced<Name>[]> {
    if (jobs.length === 0) return ready([]);
    const parts = this.queue.add(this.kernels.get(kernel)!, jobs);
    return awaiting(Promise.all(parts).then((results) => results.flat() as Reduced<Name>[]));
  }

  flush(): void {
    this.queue.submit();
  }

  async finish(): Promise<void> {
    this.flush();
    await this.device.queue.onSubmittedWorkDone();
  }

  read(surfaces: readonly number[]): Promise<SurfaceWords[]> {
    this.flush();
    return this.#atlas.read(surfaces);
  }

  async readInPassing(surfaces: readonly number[]): Promise<SurfaceWords[]> {
    const reads = chunksOf(surfaces).map((chunk) =>
      this.queue.interpose((encoder) => this.#atlas.copyOut(chunk, encoder)),
    );
    return (await Promise.all(reads)).flat();
  }

  readDisplay(surface: number): Promise<Uint16Array> {
    this.flush();
    return this.#atlas.readDisplay(surface);
  }

  write(surface: number, words: SurfaceWords): void {
    this.flush();
    this.#atlas.write(surface, words);
  }

  dispose(): void {
    this.queue.dispose();
    this.#atlas.dispose();
  }
}
