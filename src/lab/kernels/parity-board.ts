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

/** How each kernel in use last compared between the GPU and the mirror. */
export class ParityBoard {
  readonly results = signal<Partial<Record<KernelName, Parity>>>({});
  readonly #scratch: Scratch;
  readonly #kernelsInUse: () => KernelSet;
  readonly #waiting = new Set<KernelName>();
  readonly #work = coalesced(() => this.#checkWaiting());

  constructor(scratch: Scratch, kernelsInUse: () => KernelSet) {
    this.#scratch = scratch;
    this.#kernelsInUse = kernelsInUse;
  }

  /** Without a GPU there is nothing to compare the mirror with. */
  get possible(): boolean {
    return this.#scratch.device !== undefined;
  }

  check(kernels: readonly KernelName[]): void {
    if (!this.possible) return;
    for (const kernel of kernels) {
      this.#waiting.add(kernel);
      this.#post(kernel, { state: 'checking' });
    }
    void this.#work();
  }

  async #checkWaiting(): Promise<void> {
    for (const kernel of this.#waiting) {
      this.#waiting.delete(kernel);
      const parity = await this.#compare(kernel);
      // If it was swapped again meanwhile, this result is of a kernel that has gone.
      if (!this.#waiting.has(kernel)) this.#post(kernel, parity);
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
