import type { Signal } from '@preact/signals';

import { ifGiven } from '../browser/optional.ts';
import type { FieldBackend } from '../engine/fields/backend.ts';
import { CpuBackend } from '../engine/fields/cpu/cpu-backend.ts';
import { type CookRun } from '../game/cook-run.ts';
import { KITCHEN_SURFACES } from '../sim/surfaces.ts';
import { TICKS_PER_SECOND } from '../sim/clock.ts';
import { runInStretches } from '../ui/turns.ts';

/** A shorter wait shows nothing. */
export const UNREMARKED_MS = 500;
/** A shorter way is cooked sooner than the fields could go to the mirror and back. */
export const LEAST_MIRRORED_TICKS = TICKS_PER_SECOND;

/**
 * Cooks ahead where nobody is watching. On the GPU a cook waits for a readback every few ticks,
 * so it goes by the mirror, which waits for nothing, and is then handed back.
 */
export class CatchUp {
  readonly #shown: Signal<number | null>;

  #mirror: FieldBackend | undefined;

  /** `shown` is given the share done, while there is a wait worth showing. */
  constructor(shown: Signal<number | null>) {
    this.#shown = shown;
  }

  /** One at a time. However it ends, the cook is back on the backend that it came with. */
  readonly run = async (
    cook: CookRun,
    tick: number,
    isWanted = (): boolean => true,
  ): Promise<void> => {
    const home = cook.backend;
    let share = 0;
    const timer = setTimeout(() => (this.#shown.value = share), UNREMARKED_MS);
    try {
      await cook.moveTo(this.#mirrorFor(cook, tick) ?? home);
      await runInStretches(cook, tick, (done) => {
        share = done;
        if (this.#shown.peek() !== null) this.#shown.value = share;
        return isWanted() ? undefined : 'stop';
      });
    } finally {
      clearTimeout(timer);
      this.#shown.value = null;
      await cook.moveTo(home);
    }
  };

  #mirrorFor({ backend, kitchen }: CookRun, tick: number): FieldBackend | undefined {
    const isFar = tick - kitchen.tick >= LEAST_MIRRORED_TICKS;
    if (backend.kind === 'cpu' || !isFar) return undefined;
    // With no memory for a mirror, the GPU still gets there.
    this.#mirror ??= ifGiven(() => new CpuBackend(KITCHEN_SURFACES));
    // The lab may have edited them.
    for (const [name, kernel] of backend.kernels) this.#mirror?.kernels.set(name, kernel);
    return this.#mirror;
  }
}
