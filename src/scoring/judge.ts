// From findings to a card: the weights, the grade, one piece of advice and a few lines.
import { type FaultMap, type Finding, type LineBank, quoting, type Remark } from './finding.ts';
import { FULL_MARKS, gradeFor, type Scorecard, weightedScore } from './scorecard.ts';
import { costOf, weigh, withCriterion } from './weighing.ts';

export interface Verdict {
  readonly scorecard: Scorecard;
  /** By criterion key. */
  readonly maps: Readonly<Record<string, readonly FaultMap[]>>;
}

const MOST_REMARKS = 2;
/** A card has no room for twelve sides. */
const MOST_MAPS = 2;

function linesOn({ topics }: Remark, bank: LineBank): string[] {
  return [...new Set(topics)].flatMap((topic) => bank[topic] ?? []);
}

export function lineFor(remark: Remark, bank: LineBank, turn: number): string {
  const pool = linesOn(remark, bank);
  return quoting(pool[turn % pool.length]!, remark.facts);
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

function remarksOn(worstFirst: readonly Finding[], bank: LineBank, turn: number): string[] {
  const said = new Map<string, string>();
  let subject: string | undefined;
  for (const finding of worstFirst) {
    const { remark, about } = finding;
    // The same topic would give the same line again.
    const topic = remark?.topics.findLast((each) => each in bank);
    if (!remark || topic === undefined || said.has(topic) || said.size === MOST_REMARKS) continue;
    const lead =
      about && about !== subject ? `${said.size === 0 ? 'The' : 'Now, the'} ${about}. ` : '';
    said.set(topic, lead + lineFor(remark, bank, turn));
    subject = about;
  }
  return [...said.values()];
}

export function signOffTopics(score: number): string[] {
  return [...(score === FULL_MARKS ? ['grade.perfect'] : []), `grade.${gradeFor(score)}`];
}

/** `weights` are the day's own, by criterion key. Lines are taken from each pool by `turn`. */
export function judge(
  found: readonly Finding[],
  weights: Readonly<Record<string, number | undefined>>,
  bank: LineBank,
  turn: number,
): Verdict {
  const findings = found
    .map((finding) => {
      const { key, weight } = finding.criterion;
      return withCriterion(finding, { weight: weights[key] ?? weight });
    })
    .map(withOwnKey);
  const weighed = weigh(findings);
  // What was never at risk, and came to no harm, is not on the card.
  const listed = findings
    .map((finding, index) => ({
      finding,
      criterion: weighed[index]!,
      cost: costOf(finding, findings),
    }))
    .filter(({ finding, criterion }) => finding.risk === 1 || criterion.weight > 0);
  const worstFirst = listed.toSorted((first, second) => second.cost - first.cost);
  const score = weightedScore(listed.map(({ criterion }) => criterion));
  const criteria = listed.map((each) => {
    const isAdvised = each === worstFirst[0] && each.cost > 0 && score < FULL_MARKS;
    return isAdvised ? { ...each.criterion, advice: each.finding.advice } : each.criterion;
  });
  const remarks = remarksOn(
    worstFirst.map(({ finding }) => finding),
    bank,
    turn,
  );
  const signOff = lineFor({ topics: signOffTopics(score), facts: {} }, bank, turn);
  return {
    scorecard: { score, grade: gradeFor(score), criteria, lines: [...remarks, signOff] },
    maps: Object.fromEntries(
      listed.map(({ finding }) => [finding.criterion.key, worstMaps(finding)]),
    ),
  };
}
