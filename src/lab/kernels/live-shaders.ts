import { batch, signal } from '@preact/signals';

import type { GpuBackend } from '../../fields/gpu/gpu-backend.ts';
import { SHADER_FILES, type ShaderFiles } from '../../fields/gpu/shader-files.ts';
import { expandShader } from '../../fields/gpu/shader-source.ts';
import { KERNEL_NAMES, type KernelName } from '../../fields/ops.ts';
import { placeOf, type Problem, problemOf } from '../problem.ts';
import { coalesced } from '../../ui/turns.ts';
import { checkContract } from './contract.ts';

export interface Swap {
  /** Counted from 1 since the page loaded. */
  readonly number: number;
  readonly kernels: readonly KernelName[];
  /** From the save, or the key press, until the last of them was in use. */
  readonly latencyMs: number;
}

/** The shaders' text as last given, and the last pipeline of each kernel that was good. */
export class LiveShaders {
  readonly files = signal(SHADER_FILES);
  readonly problems = signal<readonly Problem[]>([]);
  readonly lastSwap = signal<Swap | null>(null);
  readonly #backend: GpuBackend | undefined;
  readonly #goodFiles = new Map<KernelName, ShaderFiles>();
  readonly #rebuild = coalesced(() => this.#swapChanged());
  #editedAtMs = 0;

  /** Without a backend it only keeps the text. */
  constructor(backend: GpuBackend | undefined) {
    this.#backend = backend;
  }

  /** Whether any kernel in use differs from the one that the page loaded. */
  get altered(): boolean {
    return [...this.#goodFiles].some(
      ([name, files]) => expandShader(files, name).code !== expandShader(SHADER_FILES, name).code,
    );
  }

  /** The files that the pipeline now in use was built from. */
  filesOf(kernel: KernelName): ShaderFiles {
    return this.#goodFiles.get(kernel) ?? SHADER_FILES;
  }

  /** A null text deletes the file. */
  put(file: string, text: string | null, editedAtMs = Date.now()): Promise<void> {
    const { [file]: _replaced, ...others } = this.files.value;
    this.files.value = text === null ? others : { ...others, [file]: text };
    this.#editedAtMs = editedAtMs;
    return this.#rebuild();
  }

  async #swapChanged(): Promise<void> {
    const backend = this.#backend;
    if (!backend) return;
    const files = this.files.value;
    const editedAtMs = this.#editedAtMs;
    // By place, because a fault in an include is met by every kernel that includes it.
    const problems = new Map<string, Problem>();
    const builds = KERNEL_NAMES.map(async (name) => {
      try {
        if (expandShader(files, name).code === backend.kernels.get(name)!.source.code) return [];
        const kernel = await backend.compile(name, files);
        checkContract(kernel);
        return [{ name, kernel }];
      } catch (error) {
        const problem = problemOf(error, `shaders/${name}.wgsl`);
        problems.set(placeOf(problem), problem);
        return [];
      }
    });

    // All between the same two ticks, so that no tick sees two versions of an include.
    const built = (await Promise.all(builds)).flat();
    for (const { name, kernel } of built) {
      backend.kernels.set(name, kernel);
      this.#goodFiles.set(name, files);
    }
    batch(() => {
      this.problems.value = [...problems.values()];
      if (built.length === 0) return;
      this.lastSwap.value = {
        number: (this.lastSwap.value?.number ?? 0) + 1,
        kernels: built.map(({ name }) => name),
        latencyMs: Date.now() - editedAtMs,
      };
    });
  }
}
