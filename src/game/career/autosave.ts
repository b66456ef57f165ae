// The cook under way, kept as its recording.
import * as v from 'valibot';

import { readDocument } from '../document.ts';
import { type Recording, RecordingSchema, withUsableTuning } from '../recording.ts';
import { type Occasion, OccasionSchema, type Order } from './occasion.ts';
import { attempt, type SetAside, Shelf, type Store } from './shelf.ts';

export const COOK_KEY = 'toastsim.cook';
const SHARED_COOK_KEY = 'toastsim.shared';
const COOK_FORMAT = 'toastsim-cook';
const COOK_VERSION = 1;

const UnderWaySchema = v.strictObject({
  format: v.literal(COOK_FORMAT),
  version: v.literal(COOK_VERSION),
  occasion: OccasionSchema,
  recording: RecordingSchema,
});

export type UnderWay = v.InferOutput<typeof UnderWaySchema>;

export function underWayOf(occasion: Occasion, recording: Recording): UnderWay {
  return { format: COOK_FORMAT, version: COOK_VERSION, occasion, recording };
}

export function readUnderWay(source: unknown): UnderWay {
  const underWay = readDocument(
    { noun: 'saved cook', format: COOK_FORMAT, version: COOK_VERSION, schema: UnderWaySchema },
    source,
  );
  return { ...underWay, recording: withUsableTuning(underWay.recording) };
}

export function isTouched({ recording }: UnderWay): boolean {
  return recording.commands.length > 0;
}

export function orderOf({ occasion, recording: { day, seed } }: UnderWay): Order {
  return { day, seed, occasion };
}

function orderKey({ occasion, recording: { day, seed } }: UnderWay): string {
  return [occasion.kind, day.title, seed].join();
}

/**
 * Each tab has a store of its own, so that a reload finds that tab's cook. The browser's store
 * holds the one touched last, for when the tab has been closed.
 */
export class Autosave {
  /** Whether the browser's store failed the last time that it was used. */
  failing = false;
  readonly #tab: Shelf<UnderWay>;
  readonly #browser: Shelf<UnderWay>;
  /** Somebody else's order has a place of its own in the tab, and displaces nothing. */
  readonly #shared: Shelf<UnderWay>;
  #kept: UnderWay | undefined;

  constructor(tabStore: () => Store, browserStore: () => Store) {
    this.#tab = new Shelf(tabStore, COOK_KEY, readUnderWay);
    this.#browser = new Shelf(browserStore, COOK_KEY, readUnderWay);
    this.#shared = new Shelf(tabStore, SHARED_COOK_KEY, readUnderWay);
  }

  get aside(): readonly SetAside[] {
    return this.#browser.aside;
  }

  load(): UnderWay | undefined {
    attempt(() => (this.#kept ??= this.#tab.get()));
    attempt(() => (this.#kept ??= this.#browser.get()));
    return this.#kept;
  }

  loadShared(): UnderWay | undefined {
    let shared: UnderWay | undefined;
    attempt(() => (shared = this.#shared.get()));
    return shared;
  }

  clearShared(): void {
    attempt(() => this.#shared.clear());
  }

  keep(underWay: UnderWay): void {
    if (underWay.occasion.kind === 'shared') return void attempt(() => this.#shared.put(underWay));
    this.clearShared();
    if (isTouched(underWay)) this.failing = !attempt(() => this.#browser.put(underWay));
    else this.clear();
    this.#kept = underWay;
    // A failed write must not leave an older cook there, to be found first.
    if (!attempt(() => this.#tab.put(underWay))) attempt(() => this.#tab.clear());
  }

  /** Another tab's cook is left where it is. */
  clear(): void {
    const mine = this.#kept;
    this.#kept = undefined;
    this.failing = false;
    attempt(() => this.#tab.clear());
    attempt(() => {
      const stored = mine && this.#browser.get();
      if (stored && orderKey(stored) === orderKey(mine)) this.#browser.clear();
    });
  }
}
