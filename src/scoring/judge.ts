import { type BenchCase, judgeBench } from './bench.ts';
import { type CrustCase, judgeCrust } from '../stations/torch/judging.ts';
import type { FaultMap, Finding, Remark } from './finding.ts';
import { type FireCase, judgeFire } from '../stations/grill/judging/fire.ts';
import { type GrillCase, judgeGrill } from '../stations/grill/judging/grill.ts';
import { type HobCase, judgeHob } from '../stations/hob/judging/hob.ts';
import { judgeRescue, type RescueCase } from '../stations/knife/judging/rescue.ts';
import { judgeRind, type RindCase } from '../stations/knife/judging/rind.ts';
import { judgeRoast, type RoastCase } from '../stations/oven/judging.ts';
import { FULL_MARKS, gradeFor, type Scorecard, weightedScore } from './scorecard.ts';
import { judgeSpread, type SpreadCase } from '../stations/knife/judging/spread.ts';
import { judgeTiming, type TimingCase } from './timing.ts';
import { judgeToast, type ToastCase } from '../stations/toaster/judging.ts';
import { weigh } from './weighing.ts';

/** Lines by topic. A line may quote its remark's facts as {name}. */
export type LineBank = Readonly<Record<string, readonly string[]>>;

/** All that the judge is given: the orders, one readback and the rules' record. */
export interface Plate {
  readonly seed: number;
  /** The day's own weights, by criterion key. */
  readonly weights: Readonly<Record<string, number | undefined>>;
  readonly toast?: ToastCase;
  readonly spread?: SpreadCase;
  readonly rind?: RindCase;
  readonly rescue?: RescueCase;
  readonly roast?: RoastCase;
  readonly hob?: HobCase;
  readonly grill?: GrillCase;
  readonly fire?: FireCase;
  readonly crust?: CrustCase;
  readonly timing?: TimingCase;
  readonly bench: BenchCase;
}

export interface Verdict {
  readonly scorecard: Scorecard;
  /** By criterion key. */
  readonly maps: Readonly<Record<string, readonly FaultMap[]>>;
}

const MOST_REMARKS = 2;
const NEAR_MISS_FROM = 8;

function marksLost({ criterion }: Finding): number {
  return (FULL_MARKS - criterion.score) * criterion.weight;
}

/** Complaints are written for real faults. Only colour has lines for a near miss. */
function isWorthSaying({ criterion: { key, score }, remark }: Finding): boolean {
  const nearMiss = score >= NEAR_MISS_FROM && score < FULL_MARKS;
  return remark !== null && (!nearMiss || key.endsWith('.colour'));
}

/** Lines are taken in turn by seed. A retry has the next seed, so it never hears the same one. */
function lineFor({ topics, facts }: Remark, bank: LineBank, seed: number): string {
  const pool = topics.flatMap((topic) => bank[topic] ?? []);
  return pool[seed % pool.length]!.replaceAll(/\{(\w+)\}/g, (_, name: string) => facts[name]!);
}

function findingsOf(plate: Plate): Finding[] {
  const { toast, spread, rind, rescue, roast, hob, grill, fire, crust, timing } = plate;
  const findings = [
    ...(timing ? [judgeTiming(timing)] : []),
    ...(fire ? judgeFire(fire) : []),
    ...(rind ? judgeRind(rind) : []),
    ...(spread ? judgeSpread(spread) : []),
    ...(rescue ? judgeRescue(rescue) : []),
    ...(roast ? judgeRoast(roast) : []),
    ...(toast ? judgeToast(toast) : []),
    ...(hob ? judgeHob(hob) : []),
    ...(grill ? judgeGrill(grill) : []),
    ...(crust ? judgeCrust(crust) : []),
    ...judgeBench(plate.bench),
  ];
  return weigh(findings, plate.weights);
}

export function judge(plate: Plate, bank: LineBank): Verdict {
  const findings = findingsOf(plate);
  const worstFirst = findings.toSorted((first, second) => marksLost(second) - marksLost(first));
  const criteria = findings.map((finding) => {
    const advised = finding === worstFirst[0] && marksLost(finding) > 0;
    return advised ? { ...finding.criterion, advice: finding.advice } : finding.criterion;
  });
  const score = weightedScore(criteria);
  const grade = gradeFor(score);
  const underTopping = Boolean(plate.roast ?? plate.spread);
  const remarks = worstFirst
    .filter(isWorthSaying)
    .slice(0, MOST_REMARKS)
    .map(({ criterion, remark }) => {
      const aside = underTopping && criterion.key.startsWith('toast.') ? 'Now, the toast. ' : '';
      return aside + lineFor(remark!, bank, plate.seed);
    });
  const lines = [...remarks, lineFor({ topics: [`grade.${grade}`], facts: {} }, bank, plate.seed)];
  return {
    scorecard: { score, grade, criteria, lines },
    maps: Object.fromEntries(findings.map(({ criterion, maps }) => [criterion.key, maps])),
  };
}
