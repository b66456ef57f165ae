import { type Display, type FieldBackend, type Pending, ready } from '../backend.ts';
import type { CompiledKernel } from '../kernels/compiled-kernel.ts';
import {
  ARENA_BYTES,
  DISPLAY_OFFSET,
  FIELD_BYTES,
  JOBS,
  PAGE_BYTES,
  RESULTS,
  SURFACE_BYTES,
  SURFACES,
  WORD_BYTES,
} from '../kernels/memory-map.ts';
import { EndlessLoop } from '../kernels/shader-source.ts';
import { SHIPPED_KERNELS } from '../kernels/shipped.ts';
import { mostJobsOf, pack, unpack } from '../kernels/struct-codec.ts';
import {
  atlasSize,
  DISPLAY_CHANNELS,
  FIELD_NAMES,
  type FieldName,
  fieldOf,
  layerOf,
  SURFACE_WORDS,
  type SurfaceWords,
  TEXELS,
} from '../layout.ts';
import type { Job, Op, Reduced, ReductionName } from '../ops.ts';

/** Does one job. It gives 0, or the number of a loop that would not end. */
type Run = (job: number, capacity: number) => number;

/** Shared by all mirrors, so that the engine optimises each kernel once. */
const modules = new WeakMap<Uint8Array, WebAssembly.Module>();

/** The mirror: runs each kernel's WebAssembly at once, on fields in that code's own memory. */
export class CpuBackend implements FieldBackend {
  readonly kind = 'cpu';
  readonly capacity: number;
  readonly display: Extract<Display, { kind: 'cpu' }>;
  readonly kernels = new Map(SHIPPED_KERNELS.map((kernel) => [kernel.name, kernel]));
  /** The lab puts its own here, so that a frame goes on while it takes the kernel out. */
  onEndless = (error: EndlessLoop): void => {
    throw error;
  };
  /** All of its memory, as memory-map.ts lays it out. */
  readonly words: Uint32Array;
  readonly #memory: WebAssembly.Memory;
  readonly #jobs: Uint32Array;
  readonly #results: Uint32Array;
  readonly #runs = new WeakMap<Uint8Array, Run>();

  constructor(capacity: number) {
    this.capacity = capacity;
    this.#memory = new WebAssembly.Memory({
      initial: Math.ceil((SURFACES + capacity * SURFACE_BYTES) / PAGE_BYTES),
    });
    const { buffer } = this.#memory;
    this.words = new Uint32Array(buffer);
    this.#jobs = new Uint32Array(buffer, JOBS, ARENA_BYTES / WORD_BYTES);
    this.#results = new Uint32Array(buffer, RESULTS, ARENA_BYTES / WORD_BYTES);
    const tiles = Array.from({ length: capacity }, (_, surface) => ({
      halves: new Uint16Array(
        buffer,
        SURFACES + surface * SURFACE_BYTES + DISPLAY_OFFSET,
        TEXELS * DISPLAY_CHANNELS,
      ),
      version: 0,
    }));
    this.display = { kind: 'cpu', tiles, ...atlasSize(capacity) };
  }

  async build(kernel: CompiledKernel): Promise<CompiledKernel> {
    this.#instantiate(kernel);
    return kernel;
  }

  run(op: Op): void {
    this.#dispatch(op.kernel, op.jobs);
    if (op.kernel !== 'display') return;
    for (const { surface } of op.jobs) this.display.tiles[surface]!.version++;
  }

  probe<Name extends ReductionName>(
    kernel: Name,
    jobs: readonly Job<Name>[],
  ): Pending<Reduced<Name>[]> {
    const results: Reduced<Name>[] = [];
    this.#dispatch(kernel, jobs, results);
    return ready(results);
  }

  flush(): void {}

  async finish(): Promise<void> {}

  async read(surfaces: readonly number[]): Promise<SurfaceWords[]> {
    return surfaces.map((surface) => {
      const words = new Uint32Array(SURFACE_WORDS);
      for (const field of FIELD_NAMES) fieldOf(words, field).set(this.#fieldOf(surface, field));
      return words;
    });
  }

  readInPassing(surfaces: readonly number[]): Promise<SurfaceWords[]> {
    return this.read(surfaces);
  }

  async readDisplay(surface: number): Promise<Uint16Array> {
    return this.display.tiles[surface]!.halves.slice();
  }

  write(surface: number, words: SurfaceWords): void {
    for (const field of FIELD_NAMES) this.#fieldOf(surface, field).set(fieldOf(words, field));
  }

  dispose(): void {}

  #fieldOf(surface: number, field: FieldName): Uint32Array {
    const start = SURFACES + surface * SURFACE_BYTES + layerOf(field) * FIELD_BYTES;
    return new Uint32Array(this.#memory.buffer, start, TEXELS);
  }

  /** Jobs lie in the arena as they would on the GPU, so a kernel sees the same indices. */
  #dispatch(name: string, jobs: readonly unknown[], results?: unknown[]): void {
    const kernel = this.kernels.get(name) ?? this.#takeUp(name);
    const run = this.#runs.get(kernel.wasm) ?? this.#instantiate(kernel);
    const most = mostJobsOf(kernel);
    for (let first = 0; first < jobs.length; first += most) {
      const count = Math.min(most, jobs.length - first);
      for (let at = 0; at < count; at++)
        pack(kernel.jobs, jobs[first + at], this.#jobs, at * kernel.jobs.words);
      if (kernel.results) this.#results.fill(0, 0, count * kernel.results.words);
      for (let at = 0; at < count; at++) {
        const endless = run(at, this.capacity);
        if (endless > 0) this.onEndless(new EndlessLoop(kernel, kernel.loops[endless - 1]!));
        results?.push(unpack(kernel.results!, this.#results, at * kernel.results!.words));
      }
    }
  }

  /** A kernel that the page has downloaded since this mirror was made. */
  #takeUp(name: string): CompiledKernel {
    const kernel = SHIPPED_KERNELS.find((each) => each.name === name)!;
    this.kernels.set(name, kernel);
    return kernel;
  }

  #instantiate({ wasm }: CompiledKernel): Run {
    if (!modules.has(wasm)) modules.set(wasm, new WebAssembly.Module(wasm));
    const { exports } = new WebAssembly.Instance(modules.get(wasm)!, {
      mirror: { memory: this.#memory },
    });
    this.#runs.set(wasm, exports.run as Run);
    return exports.run as Run;
  }
}
