// What an eye makes of the pictures in a percept.
import type { Picture } from '../engine/fields/summary.ts';
import { mean, standardDeviation } from '../engine/math/scalar.ts';
import type { ItemPercept, Percept } from './percept.ts';

/** A portion, or a bot's chore. */
export interface Pieces {
  readonly ids: readonly string[];
}

/** The mean of what is on the food in a picture. */
export function shadeOf(picture: Picture): number {
  return mean(picture.filter((cell) => cell !== null));
}

/** Standard deviation ÷ mean of what is on the food in a picture. */
export function patchinessOf(picture: Picture): number {
  const shade = shadeOf(picture);
  return shade === 0 ? 0 : standardDeviation(picture.filter((cell) => cell !== null)) / shade;
}

export function itemsSeen({ ids }: Pieces, { items }: Percept): ItemPercept[] {
  return items.filter(({ id }) => ids.includes(id));
}

/** Of the upper sides together, or null while any of them cannot be seen. */
export function shadeSeen(pieces: Pieces, percept: Percept): number | null {
  const pictures = itemsSeen(pieces, percept).map(({ picture }) => picture);
  const seen = pictures.filter((picture) => picture !== null);
  return seen.length === pieces.ids.length ? shadeOf(seen.flat()) : null;
}

/** How often the first of them has been flipped. */
export function flipsSeen(pieces: Pieces, percept: Percept): number {
  return itemsSeen(pieces, percept)[0]?.flips ?? 0;
}
