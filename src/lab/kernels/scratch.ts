import type { FieldBackend } from '../../fields/backend.ts';
import { CpuBackend } from '../../fields/cpu/cpu-backend.ts';
import { TWINS, type Twins } from '../../fields/cpu/twins.ts';
import { GpuBackend } from '../../fields/gpu/gpu-backend.ts';
import { SHADER_FILES, type ShaderFiles } from '../../fields/gpu/shader-files.ts';
import { expandShader } from '../../fields/gpu/shader-source.ts';
import { TILES_ACROSS } from '../../fields/layout.ts';
import { KERNEL_NAMES, type KernelName } from '../../fields/ops.ts';
import type { Alteration } from '../../game/alteration.ts';

/** Two rows of tiles: what a parity case needs, and a fair batch for a sweep. */
const SCRATCH_SURFACES = 2 * TILES_ACROSS;

/** One version of all the kernels. */
export interface KernelSet {
  readonly twins: Twins;
  readonly altered: readonly Alteration[];
  filesOf(kernel: KernelName): ShaderFiles;
}

export const KERNELS_AS_LOADED: KernelSet = {
  twins: TWINS,
  altered: [],
  filesOf: () => SHADER_FILES,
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

  async #fittedWith(kernels: KernelSet): Promise<ScratchBackends> {
    this.#backends ??= await this.#create();
    const { gpu, cpu } = this.#backends;
    cpu.twins = kernels.twins;
    const builds = KERNEL_NAMES.map(async (name) => {
      const files = kernels.filesOf(name);
      if (!gpu || gpu.kernels.get(name)!.source.code === expandShader(files, name).code) return;
      gpu.kernels.set(name, await gpu.compile(name, files));
    });
    await Promise.all(builds);
    return this.#backends;
  }

  async #create(): Promise<ScratchBackends> {
    const gpu = this.device && (await GpuBackend.create(this.device, SCRATCH_SURFACES));
    const cpu = new CpuBackend(SCRATCH_SURFACES);
    return { gpu, cpu, backend: gpu ?? cpu };
  }
}
