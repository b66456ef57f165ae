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
  /** Spares reading what has just been written. */
  #known: { readonly text: string; readonly value: Value } | undefined;

  /** Even asking a browser for its store can throw, so that is put off until it is used. */
  constructor(store: () => Store, name: string, read: (text: string) => Value) {
    this.#store = store;
    this.#name = name;
    this.#read = read;
  }

  get(): Value | undefined {
    return this.#find().value;
  }

  put(value: Value): void {
    const { key, text: stored } = this.#find();
    const text = JSON.stringify(value);
    if (text !== stored) this.#store().setItem(key, text);
    this.#known = { text, value };
  }

  clear(): void {
    this.#store().removeItem(this.#find().key);
  }

  #find(): { key: string; text?: string; value?: Value } {
    const aside: SetAside[] = [];
    this.aside = aside;
    for (;;) {
      const key = aside.length === 0 ? this.#name : `${this.#name}.${aside.length + 1}`;
      const text = this.#store().getItem(key);
      if (text === null) return { key };
      try {
        if (text !== this.#known?.text) this.#known = { text, value: this.#read(text) };
        return { key, ...this.#known };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        aside.push({ key, text, reason: error.message });
      }
    }
  }
}
