// What the board notes in an item's history, where the judge finds it.
import { addToHistory, countOf, type Item } from '../../../sim/items/item.ts';

export const RECORD = {
  cuts: 'chop.cuts',
  /** Summed over the cuts: how far each squashed it, and whether it was sawn at all. */
  squashed: 'chop.squashed',
  sawn: 'chop.sawn',
  /** Of a slice: from its thin end to its thick one, as a share of its thickness. */
  wedge: 'chop.wedge',
  /** Of halves: the smaller one's share of the whole. */
  lesser: 'chop.lesser',
} as const;

export function noteCut(item: Item, squashed: number, wasSawn: boolean): void {
  addToHistory(item, RECORD.cuts);
  addToHistory(item, RECORD.squashed, squashed);
  addToHistory(item, RECORD.sawn, Number(wasSawn));
}

export function forgetCuts({ history }: Item): void {
  for (const key of Object.values(RECORD)) delete history[key];
}

export function perCut(item: Item, what: 'squashed' | 'sawn'): number {
  return countOf(item, RECORD[what]) / Math.max(1, countOf(item, RECORD.cuts));
}
