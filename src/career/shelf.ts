import { InputError } from '../formats/text/input-error.ts';

/** As the browser's. Any call may throw. */
export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Whether a use of a store went through. */
export function wentThrough(use: () => unknown): boolean {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}

/** Something stored that is damaged, or from a newer version. */
export interface SetAside {
  readonly key: string;
  readonly text: string;
  readonly reason: string;
}

export interface Item<Value> {
  /** From 1. */
  readonly place: number;
  readonly text: string;
  readonly value: Value;
}

/**
 * Keeps documents of one kind in a store, under the keys `name`, `name.2`, `name.3` and so on. What
 * it cannot read it leaves where it lies. That takes no copy, so it holds in a full store too.
 */
export class Shelf<Value> {
  /** What the last call had to pass over. */
  aside: readonly SetAside[] = [];
  readonly #store: () => Store;
  readonly #name: string;
  readonly #read: (text: string) => Value;
  /** By text. Spares reading what was there last time, or has just been written. */
  #known = new Map<string, Value>();

  /** Even asking a browser for its store can throw, so that is put off until it is used. */
  constructor(store: () => Store, name: string, read: (text: string) => Value) {
    this.#store = store;
    this.#name = name;
    this.#read = read;
  }

  /** All that can be read, in order of place. */
  items(): Item<Value>[] {
    const items: Item<Value>[] = [];
    const aside: SetAside[] = [];
    for (const place of this.#takenPlaces()) {
      const key = this.#keyOf(place);
      const text = this.#store().getItem(key);
      try {
        if (text !== null)
          items.push({ place, text, value: this.#known.get(text) ?? this.#read(text) });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        aside.push({ key, text: text!, reason: error.message });
      }
    }
    this.aside = aside;
    this.#known = new Map(items.map(({ text, value }) => [text, value]));
    return items;
  }

  /** For a shelf that holds one document. It takes the place of the first that can be read. */
  put(value: Value): void {
    this.putAt(this.items()[0]?.place ?? (this.isFree(1) ? 1 : this.nextPlace), value);
  }

  putAt(place: number, value: Value): void {
    const [key, text] = [this.#keyOf(place), JSON.stringify(value)];
    if (text !== this.#store().getItem(key)) this.#store().setItem(key, text);
    this.#known.set(text, value);
  }

  isFree(place: number): boolean {
    return !this.#takenPlaces().includes(place);
  }

  /** After every place that is taken, and never the first. */
  get nextPlace(): number {
    return (this.#takenPlaces().at(-1) ?? 1) + 1;
  }

  remove(items: readonly Item<Value>[] = this.items()): void {
    for (const { place } of items) this.#store().removeItem(this.#keyOf(place));
  }

  #keyOf(place: number): string {
    return place === 1 ? this.#name : `${this.#name}.${place}`;
  }

  #takenPlaces(): number[] {
    const store = this.#store();
    const places = Array.from({ length: store.length }, (_, index) => {
      const key = store.key(index) ?? '';
      const place = Number(/\.([1-9]\d{0,8})$/.exec(key)?.[1] ?? 1);
      return key === this.#keyOf(place) ? [place] : [];
    });
    return places.flat().toSorted((first, second) => first - second);
  }
}
