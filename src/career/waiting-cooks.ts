import { type SetAside, Shelf, type Store, wentThrough } from './shelf.ts';
import { grewFrom, holdsAllOf, readUnderWay, type UnderWay } from './under-way.ts';

export const COOK_KEY = 'toastsim.cook';
/** The place of the cook that was last on a stove. Those that have been put by follow, oldest first. */
const STOVE = 1;

export type Whereabouts = 'stove' | 'putBy';

/**
 * Every unfinished cook in the browser, whichever tab it came from. A cook only ever replaces what
 * it grew from, so two tabs that take one cook different ways leave two.
 */
export class WaitingCooks {
  readonly #shelf: Shelf<UnderWay>;
  /** What the store has refused, oldest first. */
  #unwritten: { readonly cook: UnderWay; readonly where: Whereabouts }[] = [];

  constructor(store: () => Store) {
    this.#shelf = new Shelf(store, COOK_KEY, readUnderWay);
  }

  get aside(): readonly SetAside[] {
    return this.#shelf.aside;
  }

  get unwritten(): UnderWay[] {
    return this.#unwritten.map(({ cook }) => cook);
  }

  get onStove(): UnderWay | undefined {
    let found: UnderWay | undefined;
    wentThrough(() => (found = this.#shelf.items().find(({ place }) => place === STOVE)?.value));
    return found;
  }

  /** The one left last comes first. */
  all(): UnderWay[] {
    const unwritten = this.unwritten.toReversed();
    let stored: UnderWay[] = [];
    wentThrough(() => {
      const rank = (place: number): number => (place === STOVE ? Infinity : place);
      const items = this.#shelf.items().toSorted((a, b) => rank(b.place) - rank(a.place));
      stored = items.map(({ value }) => value);
    });
    const current = stored.filter((each) => !unwritten.some((cook) => grewFrom(cook, each)));
    return [...unwritten, ...current];
  }

  keep(cook: UnderWay, where: Whereabouts): void {
    this.#unwritten = this.#unwritten.filter((each) => !grewFrom(cook, each.cook));
    this.#unwritten.push({ cook, where });
    this.catchUp();
  }

  /** Writes what the store has refused so far. */
  catchUp(): void {
    this.#unwritten = this.#unwritten.filter(
      ({ cook, where }) => !wentThrough(() => this.#write(cook, where)),
    );
  }

  /** What another tab has made of it since is left where it is. */
  drop(cook: UnderWay): void {
    this.#unwritten = this.#unwritten.filter((each) => !grewFrom(cook, each.cook));
    wentThrough(() =>
      this.#shelf.remove(this.#shelf.items().filter(({ value }) => grewFrom(cook, value))),
    );
  }

  /** Nothing is removed or overwritten before what takes its place is safe. */
  #write(cook: UnderWay, where: Whereabouts): void {
    const shelf = this.#shelf;
    const items = shelf.items();
    const outgrown = items.filter(({ value }) => grewFrom(cook, value));
    const others = items.filter((item) => !outgrown.includes(item));
    if (others.some(({ value }) => grewFrom(value, cook))) return shelf.remove(outgrown);
    const onStove = items.find(({ place }) => place === STOVE);
    // A stale tab that has only let time pass does not push the newer cook off the stove.
    const isBehind = others.some(({ value }) => holdsAllOf(value, cook));
    const takesStove =
      where === 'stove' && !isBehind && (onStove !== undefined || shelf.isFree(STOVE));
    if (takesStove && onStove && others.includes(onStove))
      shelf.putAt(shelf.nextPlace, onStove.value);
    const place = takesStove
      ? STOVE
      : (outgrown.find((item) => item !== onStove)?.place ?? shelf.nextPlace);
    shelf.putAt(place, cook);
    shelf.remove(outgrown.filter((item) => item.place !== place));
  }
}
