// How long an item has spent in each of a station's circumstances. The judge finds causes in these.
import { TICK_SECONDS } from '../clock.ts';
import { addToHistory, countOf, type Item } from './item.ts';

export interface Spells<Spell extends string> {
  /** Adds one tick, unless it is told otherwise. */
  readonly note: (item: Item, spell: Spell, seconds?: number) => void;
  readonly secondsOf: (item: Item, spell: Spell) => number;
}

/** They are kept in the item's history, where `prefix` keeps one station's apart from another's. */
export function spellsOf<Spell extends string>(prefix: string): Spells<Spell> {
  return {
    note: (item, spell, seconds = TICK_SECONDS) =>
      addToHistory(item, `${prefix}.${spell}`, seconds),
    secondsOf: (item, spell) => countOf(item, `${prefix}.${spell}`),
  };
}
