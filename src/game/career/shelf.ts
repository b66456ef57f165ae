import { InputError } from '../input-error.ts';

/** As the browser's. Any call may throw. */
export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Whether a use of a store went through. */
export function attempt(use: () => unknown): boolean {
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

interface Item<Value> {
  readonly key: string;
  readonly text: string;
  readonly value: Value;
}

/**
 * Keeps one document in a store. What it cannot read it leaves where it lies, and uses the next
 * key: `name`, then `name.2`, and so on. That takes no copy, so it holds in a full store too.
 */
export class Shelf<Value> {
  /** What the last call had to pass over. */
  aside: readonly SetAside[] = [];
  readonly #store: () => Store;
  readonly #name: string;
  readonly #read: (text: string) => Value;
  /** By key. Spares reading what has just been written. */
  readonly #known = new Map<string, Item<Value>>();

  /** Even asking a browser for its store can throw, so that is put off until it is used. */
  constructor(store: () => Store, name: string, read: (text: string) => Value) {
    this.#store = store;
    this.#name = name;
    this.#read = read;
  }

  get(): Value | undefined {
    return this.all()[0];
  }

  /** There are several when an older version has had to pass over one that this version can read. */
  all(): Value[] {
    return this.#survey().items.map(({ value }) => value);
  }

  put(value: Value): void {
    const { items, freeKey } = this.#survey();
    const [key, text] = [items[0]?.key ?? freeKey, JSON.stringify(value)];
    if (text !== items[0]?.text) this.#store().setItem(key, text);
    this.#known.set(key, { key, text, value });
  }

  clear(): void {
    for (const { key } of this.#survey().items) this.#store().removeItem(key);
  }

  #survey(): { items: Item<Value>[]; freeKey: string } {
    const items: Item<Value>[] = [];
    const aside: SetAside[] = [];
    this.aside = aside;
    for (let place = 1; ; place++) {
      const key = place === 1 ? this.#name : `${this.#name}.${place}`;
      const text = this.#store().getItem(key);
      if (text === null) return { items, freeKey: key };
      try {
        if (text !== this.#known.get(key)?.text)
          this.#known.set(key, { key, text, value: this.#read(text) });
        items.push(this.#known.get(key)!);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        aside.push({ key, text, reason: error.message });
      }
    }
  }
}
