import { signal } from '@preact/signals';

import type { KernelName } from '../../engine/fields/ops.ts';
import type { Comparison } from '../../engine/fields/parity/compare.ts';
import { checkParity } from '../../engine/fields/parity/parity.ts';
import { messageOf } from '../../formats/text/input-error.ts';
import { coalesced } from '../../ui/turns.ts';
import type { KernelSet, Scratch } from './scratch.ts';

export type Parity =
  | { readonly state: 'checking' }
  | { readonly state: 'failed'; readonly message: string }
  | { readonly state: 'equal' | 'differs'; readonly comparison: Comparison };

/** A slider that is being dragged swaps its kernel again sooner than this. */
const SETTLING_MS = 200;

/** How each kernel in use last compared between the GPU and the mirror. */
export class ParityBoard {
  readonly results = signal<Partial<Record<KernelName, Parity>>>({});
  readonly #scratch: Scratch;
  readonly #kernelsInUse: () => KernelSet;
  /** The last to be asked for come first, so an edit does not wait behind the checks of a load. */
  #waiting: readonly KernelName[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #work = coalesced(() => this.#checkWaiting());

  constructor(scratch: Scratch, kernelsInUse: () => KernelSet) {
    this.#scratch = scratch;
    this.#kernelsInUse = kernelsInUse;
  }

  /** Without a GPU there is nothing to compare the mirror with. */
  get possible(): boolean {
    return this.#scratch.device !== undefined;
  }

  /** Those that differ, or could not be run. */
  get unequal(): KernelName[] {
    return this.kernelsThat('differs', 'failed');
  }

  kernelsThat(...states: Parity['state'][]): KernelName[] {
    const results = Object.entries(this.results.value) as [KernelName, Parity][];
    return results.filter(([, { state }]) => states.includes(state)).map(([kernel]) => kernel);
  }

  check(kernels: readonly KernelName[]): void {
    if (!this.possible) return;
    this.#waiting = [...new Set([...kernels, ...this.#waiting])];
    for (const kernel of kernels) this.#post(kernel, { state: 'checking' });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      void this.#work();
    }, SETTLING_MS);
  }

  async #checkWaiting(): Promise<void> {
    while (this.#waiting.length > 0 && this.#timer === undefined) {
      const kernel = this.#waiting[0]!;
      this.#waiting = this.#waiting.slice(1);
      const parity = await this.#compare(kernel);
      // If it was swapped again meanwhile, this result is of a kernel that has gone.
      if (!this.#waiting.includes(kernel)) this.#post(kernel, parity);
    }
  }

  async #compare(kernel: KernelName): Promise<Parity> {
    try {
      const comparison = await this.#scratch.use(this.#kernelsInUse(), ({ gpu, cpu }) =>
        checkParity({ gpu: gpu!, cpu }, kernel),
      );
      return { state: comparison.differing === 0 ? 'equal' : 'differs', comparison };
    } catch (error) {
      return { state: 'failed', message: messageOf(error) };
    }
  }

  #post(kernel: KernelName, parity: Parity): void {
    this.results.value = { ...this.results.peek(), [kernel]: parity };
  }
}
