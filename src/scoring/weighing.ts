// How much each finding counts. The total moves smoothly with every mark, and never against it.
import { roundTo, sum } from '../engine/math/scalar.ts';
import { type Finding, ROLES } from './finding.ts';
import { type Criterion, FULL_MARKS, meanMark } from './scorecard.ts';

/** The weakest essential outweighs all the rest this many times, so a nought there is an F. */
const ESSENTIAL_OUTWEIGHS = 2;
const WEIGHT_DECIMALS = 2;

export function withCriterion(finding: Finding, changes: Partial<Criterion>): Finding {
  return { ...finding, criterion: { ...finding.criterion, ...changes } };
}

/** Marks that were lost all count, but those that were kept count only as far as they were at risk. */
function earned({ criterion, risk }: Finding): Criterion {
  const kept = criterion.score / FULL_MARKS;
  const share = risk * kept + 1 - kept;
  const score = share === 0 ? 0 : (criterion.score * risk) / share;
  return { ...criterion, score, weight: criterion.weight * share };
}

/** One for each finding, unrounded. */
function weighed(findings: readonly Finding[]): Criterion[] {
  const plain = findings.map(earned);
  const total = sum(plain.map(({ weight }) => weight));
  const ruled = findings.flatMap(({ criterion, role }, index) => {
    const weight = ESSENTIAL_OUTWEIGHS * (total - plain[index]!.weight);
    const rules = ROLES[role].isEssential && criterion.weight > 0;
    return rules && weight > 0 ? [plain.with(index, { ...criterion, weight })] : [];
  });
  return ruled.reduce((low, each) => (meanMark(each) < meanMark(low) ? each : low), plain);
}

/** What the total would gain if this one were put right. */
export function costOf(finding: Finding, all: readonly Finding[]): number {
  const mended = all.with(all.indexOf(finding), withCriterion(finding, { score: FULL_MARKS }));
  return meanMark(weighed(mended)) - meanMark(weighed(all));
}

/** One for each finding, as the card prints it. The score is their weighted mean. */
export function weigh(findings: readonly Finding[]): Criterion[] {
  return weighed(findings).map((criterion) => ({
    ...criterion,
    score: roundTo(criterion.score, 1),
    weight: roundTo(criterion.weight, WEIGHT_DECIMALS),
  }));
}
