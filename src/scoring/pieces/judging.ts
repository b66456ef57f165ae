// Food in pieces is also judged piece by piece, from the field that numbers them.
import { fieldOf, MOST_PIECES } from '../../engine/fields/layout.ts';
import { sum } from '../../engine/math/scalar.ts';
import { PIECES } from '../../sim/items/chopped.ts';
import { type Browned, FAINTEST_SHADE, riskTo } from '../browning.ts';
import { faultMap } from '../face.ts';
import { type Finding, percent } from '../finding.ts';
import type { Piece, Served } from '../served.ts';
import { tally } from '../tally.ts';
import { ADVICE } from './advice.ts';

/** With each value counting by its weight. Zeros if nothing weighs anything. */
export function spreadOf(
  values: readonly number[],
  weights: readonly number[],
): { mean: number; stdev: number } {
  const meanOf = (measure: (value: number) => number): number =>
    sum(values.map((value, at) => measure(value) * weights[at]!)) / (sum(weights) || 1);
  const mean = meanOf(Number);
  return { mean, stdev: Math.sqrt(meanOf((value) => (value - mean) * (value - mean))) };
}

function numbersOf({ item }: Piece, served: Served): Uint32Array {
  return fieldOf(served.wordsOf(item.extras![PIECES]!), 'piece');
}

/** By number: the mean browning of each piece's two faces, and how many texels those have. */
export function shadesOf(food: Piece, served: Served): { shades: number[]; texels: number[] } {
  const numbers = numbersOf(food, served);
  const [totals, texels] = [Array<number>(MOST_PIECES).fill(0), Array<number>(MOST_PIECES).fill(0)];
  for (const { browning } of food.faces) {
    browning.forEach((shade, texel) => {
      if (Number.isNaN(shade)) return;
      totals[numbers[texel]!]! += shade;
      texels[numbers[texel]!]!++;
    });
  }
  return { shades: totals.map((total, number) => total / (texels[number] || 1)), texels };
}

/** Nothing, unless some of it has been chopped. */
export function judgeAlike(all: readonly Piece[], food: Browned, served: Served): Finding[] {
  const chopped = all.filter(({ item }) => item.chopped);
  if (chopped.length === 0) return [];
  const tallies = chopped.map((each) => shadesOf(each, served));
  const { mean, stdev } = spreadOf(
    tallies.flatMap(({ shades }) => shades),
    tallies.flatMap(({ texels }) => texels),
  );
  const usual = Math.max(mean, FAINTEST_SHADE);
  const marking = served.standards.alike;
  const variation = percent(stdev / usual);
  const maps = chopped.map((each, nth) => {
    const numbers = numbersOf(each, served);
    const faults = each.faces[0]!.browning.map((shade, texel) =>
      Number.isNaN(shade) ? NaN : (tallies[nth]!.shades[numbers[texel]!]! - mean) / usual,
    );
    const isEven = stdev / usual <= marking.full;
    return faultMap(each.faces[0]!, faults, (miss) => (isEven ? 0 : miss / marking.none));
  });
  const finding = tally({
    key: `${food.dish}.pieces`,
    role: 'evenness',
    label: 'Piece by piece',
    group: food.group,
    value: stdev / usual,
    risk: riskTo(food),
    marking,
    measured: `varies ${variation}`,
    target: `${percent(marking.full)} or less`,
    advice: ADVICE.ragged,
    fault: 'pieces.uneven',
    facts: { variation },
    maps,
  });
  return [finding];
}
