// What is known of an egg or a batter, by the stations that make and cook it and by its picture.
import { mean } from '../../engine/math/scalar.ts';
import { celsius } from '../../heat/core.ts';
import { through } from '../tuning.ts';
import type { Film, Food } from './food.ts';
import { addToHistory, countOf, type Item } from './item.ts';

/** Among an item's `extras`: the film that it has become in a pan. */
export const POURED = 'poured';

/** Once this share of a pancake's depth has set, the bubbles that burst in it stay open. */
export const BUBBLES_OPEN_FROM = 0.55;
/** From here a film has no wet shine left. A fringe that is too thin to see never sets. */
export const SET_FROM = 0.95;
/** A yolk goes from runny to firm over these. */
const YOLK_SETS_KELVIN = { from: celsius(64), to: celsius(72) };

export type Note =
  /** How far round a shell its crack runs. From 1 it opens cleanly. */
  | 'crack'
  /** How many flakes of shell are in it. */
  | 'shell'
  /** The tick at which the yolk broke. */
  | 'yolkTick'
  /** How far it has been blended, 0..1, and how many grid widths the whisk has gone since it was smooth. */
  | 'blended'
  | 'beaten'
  /** The readings of depth that have left its cup. */
  | 'ladled'
  /** The tick at which the first of it did. */
  | 'pouredTick'
  /** The share of its film that had set when it was last probed. */
  | 'set'
  /** The depth that is setting in a second. It trails the heat. */
  | 'pace'
  /** The last tick at which it was poured, stirred or tilted. */
  | 'movedTick'
  /** How far a spatula has gone through it, in grid widths, and for how many seconds it has been tilted. */
  | 'stirred'
  | 'tilted'
  /** The share of it that was still runny when it was first flipped. */
  | 'runnyAtFlip';

const keyOf = (note: Note): string => `liquid.${note}`;

export function noted(item: Item, note: Note): number {
  return countOf(item, keyOf(note));
}

export function hasNote({ history }: Item, note: Note): boolean {
  return keyOf(note) in history;
}

export function setNote({ history }: Item, note: Note, value: number): void {
  history[keyOf(note)] = value;
}

export function addToNote(item: Item, note: Note, amount: number): void {
  addToHistory(item, keyOf(note), amount);
}

export function filmOn({ extras }: Item): number | undefined {
  return extras?.[POURED];
}

export function isInCup(item: Item, { film }: Food): boolean {
  return film !== undefined && filmOn(item) === undefined;
}

/** The share of a yolk that has set, from the peaks of its rod. */
export function yolkSet(peaks: readonly number[]): number {
  return mean(peaks.map((kelvin) => through(kelvin, YOLK_SETS_KELVIN)));
}

/** As against later, in the pan. */
export function brokeAsItOpened(item: Item): boolean {
  return hasNote(item, 'yolkTick') && noted(item, 'yolkTick') === item.was?.[0]?.tick;
}

/** The cook pours it by hand. Any other liquid is tipped in all at once. */
export function isLadled({ film }: { readonly film?: Pick<Film, 'makes'> | undefined }): boolean {
  return film?.makes === 'cake' || film?.makes === 'sheet';
}
