// How much each finding counts. A better mark on any one of them never lowers the total.
import { roundTo, sum } from '../engine/math/scalar.ts';
import type { Finding } from './finding.ts';
import { FULL_MARKS } from './scorecard.ts';

/** With no marks for one of these, what was ordered has not arrived. */
const ESSENTIAL = new Set([
  'toast.bread',
  'toast.colour',
  'spread.coverage',
  'rescue.char',
  'roast.colour',
  'sear.colour',
  'grill.colour',
  'crust.colour',
  'inside.core',
]);
const HALF_THE_CARD = 'A nought here holds the whole plate to a C at best.';

function withCriterion(finding: Finding, changes: Partial<Finding['criterion']>): Finding {
  return { ...finding, criterion: { ...finding.criterion, ...changes } };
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
    .map((finding) => (finding.criterion.key.startsWith('bench.') ? asMishap(finding) : finding));
  // Of several, the lightest: raising that one costs the most, so a second nought never helps.
  const [missing] = weighed
    .filter(({ criterion }) => criterion.score === 0 && ESSENTIAL.has(criterion.key))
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
