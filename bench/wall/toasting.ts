// Slices that go from raw to black on the game's own kernels, and are then cut afresh.
import type { FieldBackend } from '../../src/engine/fields/backend.ts';
import { displayJob, type Job, type KernelName } from '../../src/engine/fields/ops.ts';
import { randomStream } from '../../src/engine/math/random.ts';
import { FAMILY } from '../../src/foods/bread/food.ts';
import { sliceOutline } from '../../src/foods/bread/loaf.ts';
import { TICKS_PER_SECOND } from '../../src/sim/clock.ts';
import { cookJob } from '../../src/sim/items/cook.ts';
import { shapeOp } from '../../src/sim/items/shape.ts';
import { emitJob, exposeJob, placement } from '../../src/sim/sources/pattern.ts';
import { TUNING } from '../../src/stations/toaster/tuning.ts';
import { TOAST } from '../kernels/workload.ts';
import { firstSurfaces } from '../rig.ts';

export const WALL_KERNELS: readonly KernelName[] = ['emit', 'shape', 'expose', 'cook', 'display'];

const POWER = 6.5;
/** From raw to black. */
export const LIFE_TICKS = 17 * TICKS_PER_SECOND;
/** A slice starts part-way through its life, by this many ticks of a fiercer heat. */
const HEAD_START_TICKS = 12;
/** The share of a life by which a slice may be out of step with its place on the wall. */
const RAGGEDNESS = 0.1;
const OUTLINES = 8;
const SEED = 1;
/** A slice lies up to this many texels up or down on the wires, so that no two are striped alike. */
const MOST_SHIFT_TEXELS = 12;
/** The glass toaster's, with stripes and blotches that show at a thumbnail's size. */
const WIRES = {
  ...TUNING.toasters.glass_toaster.pattern,
  bandDepth: 0.09,
  blotchDepth: 0.16,
  lip: 1,
};

/** The display holds each slice's browning, and then its depth inside its outline. */
export class Toasting {
  readonly #backend: FieldBackend;
  readonly #surfaces: readonly number[];
  readonly #random = randomStream(SEED, 'wall');
  readonly #shapes: readonly Job<'shape'>[];
  readonly #ageTicks: number[];

  /** The backend needs one surface more, for the wires. */
  constructor(backend: FieldBackend, slices: number) {
    const { loaf, startDryness } = FAMILY.foods['white']!;
    this.#backend = backend;
    this.#surfaces = firstSurfaces(slices);
    this.#shapes = firstSurfaces(OUTLINES).map(
      (seed) => shapeOp([0], [sliceOutline(loaf, seed)], startDryness).jobs[0] as Job<'shape'>,
    );
    this.#ageTicks = this.#surfaces.map((surface) => {
      const place = (surface + 0.5) / slices;
      return LIFE_TICKS * ((1 - RAGGEDNESS) * place + this.#random.between(0, RAGGEDNESS));
    });
    backend.run({ kernel: 'emit', jobs: [emitJob(slices, WIRES, SEED)] });
    this.#cut(this.#surfaces);
    this.#cook(
      HEAD_START_TICKS,
      (surface) => (POWER * this.#ageTicks[surface]!) / HEAD_START_TICKS,
    );
  }

  /** A run of ticks gives the same bits as that many of one, so a slow frame loses no time. */
  advance(ticks: number): void {
    this.#cook(ticks, () => POWER);
    for (const surface of this.#surfaces) this.#ageTicks[surface]! += ticks;
    const burnt = this.#surfaces.filter((surface) => this.#ageTicks[surface]! >= LIFE_TICKS);
    for (const surface of burnt) this.#ageTicks[surface]! -= LIFE_TICKS;
    this.#cut(burnt);
    const jobs = this.#surfaces.map((surface) => displayJob(surface, 'browning', 'mask'));
    this.#backend.run({ kernel: 'display', jobs });
    this.#backend.flush();
  }

  #cook(ticks: number, powerOf: (surface: number) => number): void {
    const jobs = this.#surfaces.map((surface) =>
      cookJob(surface, TOAST.food, TOAST.cooking, powerOf(surface), 1, ticks),
    );
    this.#backend.run({ kernel: 'cook', jobs });
  }

  #cut(surfaces: readonly number[]): void {
    const random = this.#random;
    const wires = this.#surfaces.length;
    const either = (): boolean => random.pick([false, true]);
    const shapes = surfaces.map((surface) => ({ ...random.pick(this.#shapes), surface }));
    const exposures = surfaces.map((surface) => {
      const shift = random.between(-MOST_SHIFT_TEXELS, MOST_SHIFT_TEXELS);
      return exposeJob(surface, wires, WIRES, placement({ x: either(), y: either() }, 0, shift));
    });
    this.#backend.run({ kernel: 'shape', jobs: shapes });
    this.#backend.run({ kernel: 'expose', jobs: exposures });
  }
}
