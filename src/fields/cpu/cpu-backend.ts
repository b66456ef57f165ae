import { type Display, type FieldBackend, type Pending, ready } from '../backend.ts';
import {
  atlasSize,
  DISPLAY_CHANNELS,
  GRID_SIZE,
  SURFACE_WORDS,
  type SurfaceWords,
  TEXELS,
} from '../layout.ts';
import type { Job, Op, Reduced, ReductionName, StepName } from '../ops.ts';
import type { Bindings } from './include/surface.ts';
import { TWINS } from './twins.ts';

/** The twins as a table that the type checker can look a kernel up in. */
interface TwinTable {
  readonly steps: { [Name in StepName]: (bindings: Bindings, job: Job<Name>) => void };
  readonly reductions: {
    [Name in ReductionName]: {
      reduce(bindings: Bindings, job: Job<Name>, result: Reduced<Name>): void;
      empty(): Reduced<Name>;
    };
  };
}

/** The mirror: runs each kernel's twin at once, on plain arrays. */
export class CpuBackend implements FieldBackend {
  readonly kind = 'cpu';
  readonly capacity: number;
  readonly display: Extract<Display, { kind: 'cpu' }>;
  twins: TwinTable = TWINS;
  readonly #bindings: Bindings;

  constructor(capacity: number) {
    const { width, height } = atlasSize(capacity);
    const halves = new Uint16Array(width * height * DISPLAY_CHANNELS);
    this.capacity = capacity;
    const tileHalves = TEXELS * DISPLAY_CHANNELS;
    const tiles = Array.from({ length: capacity }, (_, surface) => ({
      halves: halves.subarray(surface * tileHalves, (surface + 1) * tileHalves),
      version: 0,
    }));
    this.display = { kind: 'cpu', tiles, width, height };
    this.#bindings = {
      fields: new Uint32Array(capacity * SURFACE_WORDS),
      display: halves,
      displayWidth: GRID_SIZE,
    };
  }

  run<Name extends StepName>(op: Op<Name>): void {
    const twin = this.twins.steps[op.kernel];
    for (const job of op.jobs) twin(this.#bindings, job);
    if (op.kernel === 'display')
      for (const job of op.jobs) this.display.tiles[job.surface]!.version++;
  }

  probe<Name extends ReductionName>(
    kernel: Name,
    jobs: readonly Job<Name>[],
  ): Pending<Reduced<Name>[]> {
    const twin = this.twins.reductions[kernel];
    const results = jobs.map((job) => {
      const result = twin.empty();
      twin.reduce(this.#bindings, job, result);
      return result;
    });
    return ready(results);
  }

  flush(): void {}

  async finish(): Promise<void> {}

  async read(surfaces: readonly number[]): Promise<SurfaceWords[]> {
    const { fields } = this.#bindings;
    return surfaces.map((surface) =>
      fields.slice(surface * SURFACE_WORDS, (surface + 1) * SURFACE_WORDS),
    );
  }

  async readDisplay(surface: number): Promise<Uint16Array> {
    return this.display.tiles[surface]!.halves.slice();
  }

  write(surface: number, words: SurfaceWords): void {
    this.#bindings.fields.set(words, surface * SURFACE_WORDS);
  }

  dispose(): void {}
}
