// The judge's letter at the end of the calendar. Every sentence is true of this career.
import { DAYS } from '../content/days.ts';
import { CLOSING_REMARKS, LAST_DAY } from '../content/tracks.ts';
import { type Grade, gradeFor } from '../scoring/scorecard.ts';
import { mean, roundTo, sum } from '../engine/math/scalar.ts';
import { type Career, passes } from './career.ts';

export interface Letter {
  /** The mean of the best scores of the days that were cooked. */
  readonly score: number;
  readonly grade: Grade;
  readonly paragraphs: readonly string[];
}

export function letterFor(career: Career): Letter {
  const cooked = DAYS.flatMap(({ number, title }) => {
    const record = career.days[number];
    return record ? { ...record, name: `day ${number}, “${title}”` } : [];
  });
  const score = roundTo(mean(cooked.map((day) => day.score)), 1);
  const grade = gradeFor(score);
  const best = cooked.toSorted((first, second) => first.score - second.score).at(-1)!;
  const hardest = cooked.toSorted((first, second) => first.tries - second.tries).at(-1)!;
  const plates = sum(cooked.map(({ tries }) => tries));
  // An extra day is owed only once it has been taken on.
  const ordered = DAYS.filter(({ number }) => number <= LAST_DAY || number in career.days);
  const owed = ordered.filter(({ number }) => !passes(career.days[number]?.score)).length;
  const effort =
    hardest.tries > 1
      ? `You brought me ${hardest.name} ${hardest.tries === 2 ? 'twice' : `${hardest.tries} times`}. I remember each.`
      : 'You never brought me the same thing twice.';
  const debt = owed === 1 ? 'One order is' : `${owed} orders are`;
  return {
    score,
    grade,
    paragraphs: [
      `I have measured ${plates === 1 ? 'one plate' : `${plates} plates`} of yours. None was better than ${best.name}, at ${best.score.toFixed(1)}. ${effort}`,
      owed > 0 ? `${debt} still owed. I am in no hurry.` : 'Nothing is owed.',
      CLOSING_REMARKS[grade],
      'I shall be in tomorrow, as usual. So will everyone else.',
    ],
  };
}
