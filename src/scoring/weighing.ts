// How much each finding counts. A better mark on any one of them never lowers the total.
import { roundTo, sum } from '../engine/math/scalar.ts';
import { type Finding, ROLES } from './finding.ts';
import { FULL_MARKS } from './scorecard.ts';

const HALF_THE_CARD = 'A nought here holds the whole plate to a C at best.';

export function withCriterion(finding: Finding, changes: Partial<Finding['criterion']>): Finding {
  return { ...finding, criterion: { ...finding.criterion, ...changes } };
}

export function marksLost({ criterion }: Finding): number {
  return (FULL_MARKS - criterion.score) * criterion.weight;
}

/** A mishap can only cost: it is always a nought, and its size sets its weight. */
function asMishap(finding: Finding): Finding {
  const { score, weight } = finding.criterion;
  return withCriterion(finding, {
    score: 0,
    weight: roundTo(weight * (1 - score / FULL_MARKS), 1),
  });
}

/** `weights` are the day's own, by criterion key. */
export function weigh(
  findings: readonly Finding[],
  weights: Readonly<Record<string, number | undefined>>,
): Finding[] {
  const weighed = findings
    .map((finding) =>
      withCriterion(finding, {
        weight: weights[finding.criterion.key] ?? finding.criterion.weight,
      }),
    )
    .map((finding) => (ROLES[finding.role].isMishap ? asMishap(finding) : finding));
  // Of several, the lightest: raising that one costs the most, so a second nought never helps.
  const [missing] = weighed
    .filter(({ criterion, role }) => criterion.score === 0 && ROLES[role].isEssential)
    .toSorted((first, second) => first.criterion.weight - second.criterion.weight);
  if (!missing) return weighed;
  const rest = roundTo(
    sum(weighed.filter((finding) => finding !== missing).map(({ criterion }) => criterion.weight)),
    1,
  );
  if (rest <= missing.criterion.weight) return weighed;
  const raised = {
    ...withCriterion(missing, { weight: rest }),
    advice: `${missing.advice} ${HALF_THE_CARD}`,
  };
  return weighed.with(weighed.indexOf(missing), raised);
}
