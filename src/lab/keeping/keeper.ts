// Keeps the lab's work in the browser, and brings it back after a reload.
import { computed, signal } from '@preact/signals';

import { ifGiven } from '../../browser/optional.ts';
import { atEveryChanceToSave, hasComeBack } from '../../browser/visit.ts';
import { wentThrough } from '../../career/shelf.ts';
import { labWorkOf, packLabCook, readLabCook, readLabWork } from '../../formats/lab-work.ts';
import { messageOf } from '../../formats/text/input-error.ts';
import type { Asides } from './asides.ts';
import type { Work } from './work.ts';

/** In the tab's own store. Edits are written at each key press, so the cook is kept apart from them. */
const KEYS = {
  edits: 'toastsim.lab-edits',
  cook: 'toastsim.lab-cook',
  /** The address that the cook was kept at. */
  address: 'toastsim.lab-address',
  /** Where the last page left its copy of the edits. */
  copy: 'toastsim.lab-copy',
} as const;

const stored = (key: string): string | undefined =>
  ifGiven(() => sessionStorage.getItem(key)) ?? undefined;

/** A failed write must not leave an older text there, to be taken for this one. */
function store(key: string, text: string): boolean {
  if (wentThrough(() => sessionStorage.setItem(key, text))) return true;
  wentThrough(() => sessionStorage.removeItem(key));
  return false;
}

export class Keeper {
  /** Why something has not come back. */
  readonly failure = signal('');
  /** Whether leaving the page would lose an edit. */
  readonly isAtRisk = computed(
    () => !this.#isKept.value || this.#asides.unwritten.value.length > 0,
  );
  readonly #isKept = signal(true);
  readonly #work: Work;
  readonly #asides: Asides;
  readonly #restored: Promise<void>;
  /** Read before the game's first cook can change the address. */
  readonly #cook =
    hasComeBack() && stored(KEYS.address) === location.search ? stored(KEYS.cook) : undefined;

  constructor(work: Work, asides: Asides) {
    this.#work = work;
    this.#asides = asides;
    this.#restored = this.#restoreEdits();
    work.forReload.subscribe(() => this.#keepEdits());
    store(KEYS.copy, asides.ownKey);
    void asides.refresh();
    addEventListener('beforeunload', (event) => this.isAtRisk.value && event.preventDefault());
  }

  /** Once the game has opened. Until it has finished, another reload finds the same cook. */
  async carryOn(): Promise<void> {
    await this.#restored;
    try {
      if (this.#cook)
        await this.#work.takeUpCook(readLabCook(readLabWork(this.#cook, 'lab work').cook));
    } catch (error) {
      this.failure.value = `the cook from before the reload cannot go on: ${messageOf(error)}`;
    }
    atEveryChanceToSave(() => {
      // A duplicate of this tab takes the copy for its own.
      this.#keepEdits();
      if (!this.#work.hasCook) return;
      store(KEYS.address, location.search);
      store(KEYS.cook, JSON.stringify(labWorkOf({ cook: packLabCook(this.#work.cook) })));
    });
  }

  /** The last page's copy goes only when its edits are here, so those that are not stay on offer. */
  async #restoreEdits(): Promise<void> {
    const [text, copy] = [stored(KEYS.edits), stored(KEYS.copy)];
    if (!text) return;
    try {
      const swapped = this.#work.restoreEdits(readLabWork(text, 'lab work'));
      if (copy) this.#asides.remove(copy);
      await swapped;
    } catch (error) {
      this.failure.value = `the edits from before the reload cannot be taken up: ${messageOf(error)}`;
    }
  }

  #keepEdits(): void {
    store(KEYS.edits, JSON.stringify(this.#work.forReload.peek()));
    this.#isKept.value = this.#asides.keepOwn(this.#work.edits.peek());
  }
}
