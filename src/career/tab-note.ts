import { Shelf, type Store, wentThrough } from './shelf.ts';

/** One thing that a tab remembers, across a reload if its store works. */
export class TabNote<Value> {
  readonly #shelf: Shelf<Value>;
  #value: Value | undefined;

  constructor(store: () => Store, name: string, read: (text: string) => Value) {
    this.#shelf = new Shelf(store, name, read);
    wentThrough(() => (this.#value = this.#shelf.items()[0]?.value));
  }

  get value(): Value | undefined {
    return this.#value;
  }

  set value(value: Value | undefined) {
    if (value === this.#value) return;
    this.#value = value;
    // A failed write must not leave an older value there, to be taken for this one.
    if (!value || !wentThrough(() => this.#shelf.put(value)))
      wentThrough(() => this.#shelf.remove());
  }
}
