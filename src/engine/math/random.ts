import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

import { hashText, scramble } from './hash.ts';

export interface Random {
  /** Uniform in [low, high). */
  between(low: number, high: number): number;
  /** A uniform whole number from low to high, both included. */
  whole(low: number, high: number): number;
  word(): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** A seed of its own for each purpose, so that drawing from one stream never shifts another. */
export function seedFor(seed: number, purpose: string): number {
  return scramble(hashText(purpose) ^ scramble(seed));
}

export function randomStream(seed: number, purpose: string): Random {
  const generator = xoroshiro128plus(seedFor(seed, purpose) | 0);
  const between = (low: number, high: number): number =>
    low + (high - low) * uniformFloat32(generator);
  const whole = (low: number, high: number): number =>
    Math.min(high, Math.floor(between(low, high + 1)));
  return {
    between,
    whole,
    word: () => generator.next() >>> 0,
    pick: (items) => items[whole(0, items.length - 1)]!,
  };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, rank: random.word() }))
    .toSorted((first, second) => first.rank - second.rank)
    .map(({ item }) => item);
}
