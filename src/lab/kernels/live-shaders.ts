import { batch, signal } from '@preact/signals';

import { ifGiven } from '../../browser/optional.ts';
import type { FieldBackend } from '../../engine/fields/backend.ts';
import type { CompiledKernel } from '../../engine/fields/kernels/compiled-kernel.ts';
import { SHADER_FILES } from '../../engine/fields/kernels/shader-files.ts';
import {
  type EndlessLoop,
  expandShader,
  type ShaderFiles,
} from '../../engine/fields/kernels/shader-source.ts';
import { SHIPPED_KERNELS } from '../../engine/fields/kernels/shipped.ts';
import { isReduction, KERNEL_NAMES, type KernelName } from '../../engine/fields/ops.ts';
import { plainText } from '../../formats/text/file-text.ts';
import { breathe, coalesced } from '../../ui/turns.ts';
import { placeOf, type Problem, problemOf } from '../problem.ts';
import { Contract } from './contract.ts';
import { compileMetered } from './metering.ts';
import type { Scratch } from './scratch.ts';

/** Kernels that were put to use between the same two ticks. */
export interface Wave {
  readonly kernels: readonly KernelName[];
  /** From the save, or the key press. */
  readonly latencyMs: number;
}

export interface Swap {
  /** Counted from 1 since the page loaded. */
  readonly number: number;
  /** The kernels that the cook is running come first, then the reductions, and then the others. */
  readonly waves: readonly Wave[];
  readonly isComplete: boolean;
}

const LOADED_FILES: ShaderFiles = Object.fromEntries(
  Object.entries(SHADER_FILES).map(([file, text]) => [file, plainText(text)]),
);
const LOADED = new Map<string, string>(
  KERNEL_NAMES.map((name) => [name, expandShader(LOADED_FILES, name).code]),
);

/** The shaders' text as last given. The backend keeps the last version of each kernel that was good. */
export class LiveShaders {
  readonly files = signal(LOADED_FILES);
  /** As `files`, but those of a refused kernel are as they were when it was last good. */
  readonly lastGood = signal(LOADED_FILES);
  readonly problems = signal<readonly Problem[]>([]);
  readonly lastSwap = signal<Swap | null>(null);
  readonly #backend: FieldBackend;
  readonly #builder: Pick<Scratch, 'build'>;
  readonly #isRunning: (kernel: KernelName) => boolean;
  readonly #contract = new Contract();
  /** The whole text of each kernel in use. */
  readonly #inUse = new Map(LOADED);
  /** The last text of each kernel that was found not to end, which is not tried again. */
  readonly #endless = new Map<string, EndlessLoop>();
  readonly #rebuild = coalesced(() => this.#swapChanged());
  #editedAtMs = 0;

  constructor(
    backend: FieldBackend,
    builder: Pick<Scratch, 'build'>,
    isRunning: (kernel: KernelName) => boolean,
  ) {
    this.#backend = backend;
    this.#builder = builder;
    this.#isRunning = isRunning;
  }

  /** Whether any kernel in use differs from the one that the page loaded. */
  get altered(): boolean {
    return KERNEL_NAMES.some((name) => this.isEdited(name));
  }

  isEdited(kernel: string): boolean {
    return this.#inUse.get(kernel) !== LOADED.get(kernel);
  }

  /** Has every file parsed, and the compiler's own code optimised, before the first edit. */
  async warmUp(): Promise<void> {
    for (const name of KERNEL_NAMES) {
      await breathe();
      compileMetered(LOADED_FILES, name);
    }
  }

  /** A null text deletes the file. */
  put(file: string, text: string | null, editedAtMs = Date.now()): Promise<void> {
    const { [file]: _replaced, ...others } = this.files.value;
    this.files.value = text === null ? others : { ...others, [file]: plainText(text) };
    this.#editedAtMs = editedAtMs;
    return this.#rebuild();
  }

  /** What ran before a reload, for the kernels that are about to be refused again. */
  fallBackOn(files: ShaderFiles): void {
    this.lastGood.value = { ...this.lastGood.value, ...files };
  }

  /** Puts back the kernel that the page loaded. False if that is the one at fault. */
  async withdraw(error: EndlessLoop): Promise<boolean> {
    const { name, wgsl } = error.kernel;
    // It may have been swapped since, or have run only on a spare backend.
    if (this.#backend.kernels.get(name)!.wgsl !== wgsl) return true;
    if (!this.isEdited(name)) return false;
    this.#endless.set(name, error);
    this.#editedAtMs = Date.now();
    await this.#rebuild();
    return true;
  }

  /** Undefined for a kernel that is as it was. */
  async #build(files: ShaderFiles, name: KernelName): Promise<CompiledKernel | undefined> {
    const { code } = expandShader(files, name);
    const endless = this.#endless.get(name);
    if (code === endless?.kernel.wgsl) throw endless;
    if (code === this.#inUse.get(name)) return undefined;
    if (code === LOADED.get(name)) return this.#asLoaded(name);
    const kernel = compileMetered(files, name);
    this.#contract.check(kernel);
    return this.#builder.build(this.#backend, kernel);
  }

  /** Undefined if the one in use can stay. */
  #standInFor(name: KernelName): Promise<CompiledKernel | undefined> {
    return this.#build(this.lastGood.value, name).catch(() => {
      const isEndless = this.#inUse.get(name) === this.#endless.get(name)?.kernel.wgsl;
      return isEndless ? this.#asLoaded(name) : undefined;
    });
  }

  /** A kernel's own file and its includes, as they were when it was last good. */
  #lastGoodOf(name: KernelName): (readonly [string, string])[] {
    const good = this.lastGood.value;
    const used = ifGiven(() => expandShader(good, name).files) ?? [];
    return used.flatMap(({ file }) => (file in good ? [[file, good[file]!] as const] : []));
  }

  async #asLoaded(name: KernelName): Promise<CompiledKernel> {
    const shipped = SHIPPED_KERNELS.find((kernel) => kernel.name === name)!;
    // A build has shortened its text.
    return { ...(await this.#backend.build(shipped)), wgsl: LOADED.get(name)! };
  }

  /** What the player sees comes first, and then the reductions, which only read it. */
  inOrderOfNeed(): KernelName[][] {
    const running = KERNEL_NAMES.filter(this.#isRunning);
    const others = KERNEL_NAMES.filter((name) => !running.includes(name));
    const reductions = others.filter((kernel) => isReduction({ kernel, jobs: [] }));
    return [running, reductions, others.filter((name) => !reductions.includes(name))];
  }

  /** Gives those that were swapped. */
  async #swapTogether(
    files: ShaderFiles,
    names: readonly KernelName[],
    refuse: (kernel: KernelName, error: unknown) => void,
  ): Promise<KernelName[]> {
    const builds = names.map((name) =>
      this.#build(files, name).catch((error: unknown) => {
        refuse(name, error);
        return this.#standInFor(name);
      }),
    );
    const built = (await Promise.all(builds)).filter((kernel) => kernel !== undefined);
    for (const kernel of built) {
      this.#backend.kernels.set(kernel.name, kernel);
      this.#inUse.set(kernel.name, kernel.wgsl);
    }
    return built.map(({ name }) => name as KernelName);
  }

  async #swapChanged(): Promise<void> {
    const files = this.files.value;
    const editedAtMs = this.#editedAtMs;
    const number = (this.lastSwap.value?.number ?? 0) + 1;
    // By place, because a fault in an include is met by every kernel that includes it.
    const problems = new Map<string, Problem>();
    const held: (readonly [string, string])[] = [];
    const refuse = (kernel: KernelName, error: unknown): void => {
      const problem = problemOf(error, `shaders/${kernel}.wgsl`);
      problems.set(placeOf(problem), problem);
      held.push(...this.#lastGoodOf(kernel));
    };
    const waves: Wave[] = [];
    const groups = this.inOrderOfNeed();
    for (const names of groups) {
      const kernels = await this.#swapTogether(files, names, refuse);
      if (kernels.length === 0) continue;
      waves.push({ kernels, latencyMs: Date.now() - editedAtMs });
      if (names === groups.at(-1)) break;
      this.lastSwap.value = { number, waves: [...waves], isComplete: false };
      // The cook gets a frame under its new kernels before more are compiled.
      await breathe();
    }
    batch(() => {
      this.problems.value = [...problems.values()];
      this.lastGood.value = { ...files, ...Object.fromEntries(held) };
      if (waves.length > 0) this.lastSwap.value = { number, waves, isComplete: true };
    });
  }
}
