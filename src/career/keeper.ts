import { mergeSaves, NEW_SAVE, readSave, type Save } from './save.ts';
import { type SetAside, Shelf, type Store, wentThrough } from './shelf.ts';
import { TabNote } from './tab-note.ts';

export const SAVE_KEY = 'toastsim.save';

/**
 * Holds the save in memory and keeps a store up to date with it. It merges what is stored before
 * every write, so tabs add to each other's progress. It plays on when the store fails.
 */
export class SaveKeeper {
  save: Save;
  /** Whether the store failed the last time that it was used. */
  failing = false;
  readonly #shelf: Shelf<Save>;

  /** What the store has refused, so that a reload does not lose it. */
  readonly #unwritten: TabNote<Save>;

  constructor(store: () => Store, tabStore: () => Store) {
    this.#shelf = new Shelf(store, SAVE_KEY, readSave);
    this.#unwritten = new TabNote(tabStore, SAVE_KEY, readSave);
    this.save = this.#unwritten.value ?? NEW_SAVE;
    if (this.#unwritten.value) this.update();
    else this.#takeStored();
  }

  get aside(): readonly SetAside[] {
    return this.#shelf.aside;
  }

  /** With no change, it writes what a full store refused, or another tab's write has just lost. */
  update(change: (save: Save) => Save = (save) => save): void {
    this.#takeStored();
    this.save = change(this.save);
    this.failing = !wentThrough(() => this.#shelf.put(this.save));
    this.#unwritten.value = this.failing ? this.save : undefined;
  }

  #takeStored(): void {
    this.failing = !wentThrough(() => {
      // There are several when an older version has had to pass over one that this one can read.
      for (const { value } of this.#shelf.items()) this.save = mergeSaves(this.save, value);
    });
  }
}
