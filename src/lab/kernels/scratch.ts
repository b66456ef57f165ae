import type { FieldBackend } from '../../engine/fields/backend.ts';
import { CpuBackend } from '../../engine/fields/cpu/cpu-backend.ts';
import { GpuBackend } from '../../engine/fields/gpu/gpu-backend.ts';
import type { CompiledKernel } from '../../engine/fields/kernels/compiled-kernel.ts';
import { SHIPPED_KERNELS } from '../../engine/fields/kernels/shipped.ts';
import { TILES_ACROSS } from '../../engine/fields/layout.ts';
import type { Alteration } from '../../game/alteration.ts';
import { LoopWatch } from './loop-watch.ts';

/** Two rows of tiles: what a parity case needs, and a fair batch for a sweep. */
const SCRATCH_SURFACES = 2 * TILES_ACROSS;

/** One version of all the kernels. */
export interface KernelSet {
  readonly kernels: readonly CompiledKernel[];
  readonly altered: readonly Alteration[];
}

export const KERNELS_AS_LOADED: KernelSet = {
  kernels: SHIPPED_KERNELS,
  altered: [],
};

export interface ScratchBackends {
  readonly gpu: GpuBackend | undefined;
  readonly cpu: CpuBackend;
  /** The one of the two that is of the game's kind. */
  readonly backend: FieldBackend;
}

/** Spare backends, so that parity cases, second takes and sweeps never touch the cook's fields. */
export class Scratch {
  readonly device: GPUDevice | undefined;
  /** For the game's backend too. */
  readonly loops: LoopWatch | undefined;
  #backends: ScratchBackends | undefined;
  #jobs: Promise<unknown> = Promise.resolve();

  constructor(device: GPUDevice | undefined) {
    this.device = device;
    this.loops = device && new LoopWatch(device);
  }

  /** Jobs have the backends to themselves, one after another. */
  use<Result>(
    kernels: KernelSet,
    job: (backends: ScratchBackends) => Promise<Result>,
  ): Promise<Result> {
    const done = this.#jobs.then(async () => {
      const before = this.loops?.overrun.peek();
      const result = await job(await this.#fittedWith(kernels));
      await this.loops?.look();
      // Loops that were called off have left a wrong result.
      const overrun = this.loops?.overrun.peek();
      if (overrun && overrun !== before) throw overrun;
      return result;
    });
    this.#jobs = done.catch(() => {});
    return done;
  }

  /** For any backend of this device, or a mirror. */
  build(backend: FieldBackend, kernel: CompiledKernel): Promise<CompiledKernel> {
    return this.loops?.build(backend, kernel) ?? backend.build(kernel);
  }

  async #fittedWith({ kernels }: KernelSet): Promise<ScratchBackends> {
    this.#backends ??= await this.#create();
    const { gpu, cpu } = this.#backends;
    const backends: FieldBackend[] = gpu ? [gpu, cpu] : [cpu];
    const builds = backends.flatMap((backend) =>
      kernels
        .filter(({ name, wgsl }) => backend.kernels.get(name)!.wgsl !== wgsl)
        .map(async (kernel) => backend.kernels.set(kernel.name, await this.build(backend, kernel))),
    );
    await Promise.all(builds);
    return this.#backends;
  }

  async #create(): Promise<ScratchBackends> {
    const gpu = this.device && (await GpuBackend.create(this.device, SCRATCH_SURFACES));
    const cpu = new CpuBackend(SCRATCH_SURFACES);
    return { gpu, cpu, backend: gpu ?? cpu };
  }
}
