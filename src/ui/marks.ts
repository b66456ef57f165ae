// A card's weights in a player's terms.
import { sum } from '../engine/math/scalar.ts';
import { type Criterion, FULL_MARKS, type Scorecard } from '../scoring/scorecard.ts';

export interface Mark extends Criterion {
  /** How much of the card it is, and what it took from the score. */
  readonly counts: string;
}

const WHOLE_PERCENT = 100;
const TENTHS = 10;
/** From here it is more of the card than all the rest. */
const DECISIVE_PERCENT = 60;

/** Whole numbers in the same proportions, that add up to `total`. */
function sharedOut(total: number, amounts: readonly number[]): number[] {
  const exact = amounts.map((amount) => amount && (total * amount) / sum(amounts));
  const whole = exact.map(Math.floor);
  const roundedUp = [...exact.keys()]
    .toSorted((first, second) => (exact[second]! % 1) - (exact[first]! % 1))
    .filter((index) => amounts[index]! > 0)
    .slice(0, total - sum(whole));
  return whole.map((each, index) => each + Number(roundedUp.includes(index)));
}

function countsInWords(percent: number, lostTenths: number, weight: number): string {
  if (weight === 0) return 'Not counted';
  const share = `${percent || 'Under 1'}% of the card`;
  if (lostTenths === 0) return share;
  const why = percent >= DECISIVE_PERCENT ? ': the dish stands or falls by it. Cost' : ', cost';
  return `${share}${why} ${(lostTenths / TENTHS).toFixed(1)}`;
}

/** By group, with the one that has the advice first. The costs add up to what the score lacks. */
export function marksOf({ criteria, score }: Scorecard): [group: string, marks: Mark[]][] {
  const percents = sharedOut(
    WHOLE_PERCENT,
    criteria.map(({ weight }) => weight),
  );
  const costs = sharedOut(
    Math.round((FULL_MARKS - score) * TENTHS),
    criteria.map((each) => each.weight * (FULL_MARKS - each.score)),
  );
  const marks = criteria
    .map((each, index) => ({
      ...each,
      counts: countsInWords(percents[index]!, costs[index]!, each.weight),
    }))
    .toSorted((first, second) => Number(!first.advice) - Number(!second.advice));
  return [...new Set(marks.map(({ group }) => group))].map((group) => [
    group,
    marks.filter((mark) => mark.group === group),
  ]);
}

export function adviceOn({ criteria }: Scorecard): string | undefined {
  return criteria.find(({ advice }) => advice)?.advice;
}
