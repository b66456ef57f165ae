// From findings to a card: the weights, the grade, one piece of advice and a few lines.
import { type FaultMap, type Finding, type LineBank, type Remark, ROLES } from './finding.ts';
import { FULL_MARKS, gradeFor, type Scorecard, weightedScore } from './scorecard.ts';
import { marksLost, weigh, withCriterion } from './weighing.ts';

export interface Verdict {
  readonly scorecard: Scorecard;
  /** By criterion key. */
  readonly maps: Readonly<Record<string, readonly FaultMap[]>>;
}

const MOST_REMARKS = 2;
const NEAR_MISS_FROM = 8;
/** A card has no room for twelve sides. */
const MOST_MAPS = 2;

function linesOn({ topics }: Remark, bank: LineBank): string[] {
  return [...new Set(topics)].flatMap((topic) => bank[topic] ?? []);
}

/** Complaints are written for real faults, so most roles have no lines for a near miss. */
function isWorthSaying({ criterion: { score }, role }: Finding): boolean {
  return score < NEAR_MISS_FROM || score === FULL_MARKS || ROLES[role].hasNearMisses;
}

/** Lines are taken in turn by seed. A retry has the next seed, so it never hears the same one. */
function lineFor(remark: Remark, bank: LineBank, turn: number): string {
  const pool = linesOn(remark, bank);
  return pool[turn % pool.length]!.replaceAll(
    /\{(\w+)\}/g,
    (_, name: string) => remark.facts[name]!,
  );
}

function worstMaps({ maps }: Finding): readonly FaultMap[] {
  if (maps.length <= MOST_MAPS) return maps;
  const size = ({ fault }: FaultMap): number =>
    fault.reduce((total, each) => total + Math.abs(each), 0);
  return maps.toSorted((first, second) => size(second) - size(first)).slice(0, MOST_MAPS);
}

/** Two items can be judged on the same thing. The second is then `toast.colour.2`. */
function withOwnKey(finding: Finding, index: number, all: readonly Finding[]): Finding {
  const { key } = finding.criterion;
  const earlier = all.slice(0, index).filter(({ criterion }) => criterion.key === key).length;
  return earlier === 0 ? finding : withCriterion(finding, { key: `${key}.${earlier + 1}` });
}

function remarksOn(worstFirst: readonly Finding[], bank: LineBank, seed: number): string[] {
  const said = new Map<string, string>();
  let subject: string | undefined;
  for (const finding of worstFirst.filter(isWorthSaying)) {
    const { remark, about } = finding;
    // The same topic would give the same line again.
    const topic = remark?.topics.findLast((each) => each in bank);
    if (!remark || topic === undefined || said.has(topic) || said.size === MOST_REMARKS) continue;
    const turn =
      about && about !== subject ? `${said.size === 0 ? 'First' : 'Now'}, the ${about}. ` : '';
    said.set(topic, turn + lineFor(remark, bank, seed));
    subject = about;
  }
  return [...said.values()];
}

/** `weights` are the day's own, by criterion key. */
export function judge(
  found: readonly Finding[],
  weights: Readonly<Record<string, number>>,
  bank: LineBank,
  seed: number,
): Verdict {
  const findings = weigh(found, weights).map(withOwnKey);
  const worstFirst = findings.toSorted((first, second) => marksLost(second) - marksLost(first));
  const criteria = findings.map((finding) => {
    const advised = finding === worstFirst[0] && marksLost(finding) > 0;
    return advised ? { ...finding.criterion, advice: finding.advice } : finding.criterion;
  });
  const score = weightedScore(criteria);
  const grade = gradeFor(score);
  const signOff = lineFor({ topics: [`grade.${grade}`], facts: {} }, bank, seed);
  return {
    scorecard: { score, grade, criteria, lines: [...remarksOn(worstFirst, bank, seed), signOff] },
    maps: Object.fromEntries(
      findings.map((finding) => [finding.criterion.key, worstMaps(finding)]),
    ),
  };
}
