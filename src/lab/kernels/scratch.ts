import type { FieldBackend } from '../../engine/fields/backend.ts';
import { CpuBackend } from '../../engine/fields/cpu/cpu-backend.ts';
import { GpuBackend } from '../../engine/fields/gpu/gpu-backend.ts';
import type { CompiledKernel } from '../../engine/fields/kernels/compiled-kernel.ts';
import { SHIPPED_KERNELS } from '../../engine/fields/kernels/shipped.ts';
import { TILES_ACROSS } from '../../engine/fields/layout.ts';
import type { Alteration } from '../../game/alteration.ts';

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
  #backends: ScratchBackends | undefined;
  #jobs: Promise<unknown> = Promise.resolve();

  constructor(device: GPUDevice | undefined) {
    this.device = device;
  }

  /** Jobs have the backends to themselves, one after another. */
  use<Result>(
    kernels: KernelSet,
    job: (backends: ScratchBackends) => Promise<Result>,
  ): Promise<Result> {
    const done = this.#jobs.then(async () => job(await this.#fittedWith(kernels)));
    this.#jobs = done.catch(() => {});
    return done;
  }

  async #fittedWith({ kernels }: KernelSet): Promise<ScratchBackends> {
    this.#backends ??= await this.#create();
    const { gpu, cpu } = this.#backends;
    const backends: FieldBackend[] = gpu ? [gpu, cpu] : [cpu];
    const builds = backends.flatMap((backend) =>
      kernels
        .filter(({ name, wgsl }) => backend.kernels.get(name)!.wgsl !== wgsl)
        .map(async (kernel) => backend.kernels.set(kernel.name, await backend.build(kernel))),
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
