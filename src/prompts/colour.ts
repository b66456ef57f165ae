// What prompts say of a colour, at any station.
import { type Pieces, shadeSeen } from '../sim/glances.ts';
import { browningOf, foodOf, type Item } from '../sim/items/item.ts';
import type { Percept } from '../sim/percept.ts';
import type { Scene } from '../sim/state.ts';

/** This near to a swatch, an eye calls it a match. */
const MATCHES_WITHIN = 0.04;
/** With less than this share of the order, nobody would take it for finished. */
const PLAINLY_PALE_SHARE = 0.8;
/** This far past a swatch, the sign that was to be watched for has come and gone. */
const PLAINLY_DARK_BY = 0.12;

/** For a prompt's `when`. */
export function looksLike(pieces: Pieces, browning: number): (percept: Percept) => boolean {
  return (percept) => (shadeSeen(pieces, percept) ?? -1) >= browning - MATCHES_WITHIN;
}

/** Food that has come out like this is led back in. Short of the order is as much as a prompt tells. */
export function isPlainlyPale(item: Item, browning: number | undefined, scene: Scene): boolean {
  return browningOf(item, foodOf(item, scene)) < PLAINLY_PALE_SHARE * (browning ?? 0);
}

/** Then a prompt stops saying what to wait for, and says to act. */
export function isPlainlyDark(item: Item, browning: number | undefined, scene: Scene): boolean {
  return browningOf(item, foodOf(item, scene)) > (browning ?? Infinity) + PLAINLY_DARK_BY;
}
