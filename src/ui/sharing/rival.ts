// The score that "Beat it" has set.
import type { Occasion } from '../../career/occasion.ts';
import { FULL_MARKS } from '../../scoring/scorecard.ts';

export function scoreToBeat(occasion: Occasion | undefined): number | undefined {
  return occasion?.kind === 'shared' ? occasion.toBeat : undefined;
}

export function challengeOf(toBeat: number): string {
  return `To ${toBeat < FULL_MARKS ? 'beat' : 'match'}: ${toBeat.toFixed(1)}`;
}

export function standingAgainst(toBeat: number, score: number): string {
  const theirs = toBeat.toFixed(1);
  const gap = Math.abs(score - toBeat).toFixed(1);
  if (Number(gap) === 0) return `Level with their ${theirs}.`;
  return score > toBeat
    ? `Beaten: ${gap} over their ${theirs}.`
    : `Not beaten: ${gap} short of their ${theirs}.`;
}
