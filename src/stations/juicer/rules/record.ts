// How a fruit was handled. It stays with the item, and the judge's advice goes by it.
import { addToHistory, countOf, type Item } from '../../../sim/items/item.ts';

type Entry =
  /** Grid widths that the hand went: in all, out by the rim, and while pressing gently. */
  | 'twisted'
  | 'atRim'
  | 'gently'
  /** Juice that came from each half. */
  | 'half0'
  | 'half1'
  /** Pith that was scraped while pressing hard. */
  | 'forced'
  /** Juice on the bench, from leaning too far and from a flood. */
  | 'tipped'
  | 'flooded'
  /** Juice thrown out in the peel and the pulp. */
  | 'binned';

export function record(item: Item, entry: Entry, amount: number): void {
  if (amount > 0) addToHistory(item, `juicer.${entry}`, amount);
}

/** The juice that is on the bench. */
export function spiltBy(item: Item): number {
  return recorded(item, 'tipped') + recorded(item, 'flooded');
}

export function recorded(item: Item, entry: Entry): number {
  return countOf(item, `juicer.${entry}`);
}
