import { progress, roundTo, sum } from '../engine/math/scalar.ts';

/** The lowest score for each grade, best first. */
export const GRADE_FROM = { S: 9.3, A: 8, B: 6.5, C: 5, D: 3.5, F: 0 } as const;
export type Grade = keyof typeof GRADE_FROM;
const GRADES = Object.keys(GRADE_FROM) as Grade[];

export const FULL_MARKS = 10;

export interface Criterion {
  readonly key: string;
  readonly label: string;
  /** Out of 10. */
  readonly score: number;
  readonly weight: number;
  readonly group: string;
  /** What was measured and what was wanted, as the card prints them. */
  readonly measured: string;
  readonly target: string;
  /** Only on the criterion that cost the most. */
  readonly advice?: string;
}

export interface Scorecard {
  readonly score: number;
  readonly grade: Grade;
  readonly criteria: readonly Criterion[];
  readonly lines: readonly string[];
}

/** How one quantity is marked: full marks at `full` and beyond, falling to none at `none`. */
export interface Marking {
  readonly weight: number;
  readonly full: number;
  readonly none: number;
}

export function mark(value: number, { full, none }: Marking): number {
  if (full === none) return value === full ? FULL_MARKS : 0;
  return roundTo(FULL_MARKS * progress(value, none, full), 1);
}

export function gradeFor(score: number): Grade {
  return GRADES.find((grade) => score >= GRADE_FROM[grade]) ?? 'F';
}

export function meanMark(criteria: readonly Criterion[]): number {
  const weights = sum(criteria.map(({ weight }) => weight));
  return weights === 0 ? 0 : sum(criteria.map(({ score, weight }) => score * weight)) / weights;
}

/** Rounded as it is printed, so that the number and the grade on a card always agree. */
export function weightedScore(criteria: readonly Criterion[]): number {
  return roundTo(meanMark(criteria), 1);
}
