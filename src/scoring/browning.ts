// The criteria of anything browned: how dark, how even, and how much is past some point.
import { GRID_SIZE } from '../engine/fields/layout.ts';
import { progress } from '../engine/math/scalar.ts';
import { type Face, faultMap, meanOf } from './face.ts';
import { type FaultMap, type Finding, percent, type Role } from './finding.ts';
import { FULL_MARKS, mark, type Marking } from './scorecard.ts';
import { asShare, tally } from './tally.ts';

export interface Browned {
  /** What its criteria's keys start with. Its lines under that name hold for any food. */
  readonly dish: string;
  readonly group: string;
  /** Finer topics, whose lines join those: the food, and the food by this verb. */
  readonly subjects: readonly string[];
  /** By another verb alone, so that the dish's own lines would not be true of it. */
  readonly isOtherwiseCooked?: boolean;
  readonly faces: readonly Face[];
  readonly charFrom: number;
  /** The browning that was ordered. */
  readonly target: number;
}

/** Below this mean there is no browning to speak of. */
const RAW_BELOW = 0.06;
/** From this share of the way to the ordered colour, the food could have come to any harm. */
const AT_RISK_SHARE = 0.7;
/** Unevenness is reckoned against at least this much browning, as less than that hardly shows. */
export const FAINTEST_SHADE = 0.15;
/** A miss of more than this is no longer a near one. */
const NEAR_MISS = 0.12;
/** A texel comes to count over this much either side of a line, so an even face does not cross all at once. */
const BLUR = 0.02;
/** With this share of char, "burnt" is the word. */
const BURNT_SHARE = 0.5;
/** One half is this much browner than the other before the judge says so. */
const LOPSIDED_RATIO = 1.3;

function meanOver(
  { faces }: Browned,
  measure?: (browning: number) => number,
  inRow?: (row: number) => boolean,
): number {
  return meanOf(
    faces.map(({ browning }) => browning),
    measure,
    inRow,
  );
}

function faultMaps({ faces }: Browned, faultAt: (browning: number) => number): FaultMap[] {
  return faces.map((face) => faultMap(face, face.browning, faultAt));
}

/** Food that has not been browned has had no chance to be uneven, or to burn. */
export function riskTo(food: Browned): number {
  return progress(meanOver(food), 0, AT_RISK_SHARE * food.target);
}

/** How far a texel counts as past a line, 0..1. */
export function pastLine(browning: number, line: number): number {
  return progress(browning, line - BLUR, line + BLUR);
}

function shareFrom(food: Browned, from: number): number {
  return meanOver(food, (browning) => pastLine(browning, from));
}

/** Lines under `browned` hold whatever the food and the verb. */
export function topicsOf(
  { dish, subjects, isOtherwiseCooked }: Pick<Browned, 'dish' | 'subjects' | 'isOtherwiseCooked'>,
  situation: string,
): string[] {
  const own = isOtherwiseCooked ? [] : [dish];
  return [...new Set([...subjects, ...own, 'browned'])].map((subject) => `${subject}.${situation}`);
}

function missOf(food: Browned, mean: number): string {
  const { target } = food;
  if (mean < RAW_BELOW) return 'raw';
  if (mean < target) return target - mean > NEAR_MISS ? 'pale' : 'nearlyThere';
  if (shareFrom(food, food.charFrom) >= BURNT_SHARE) return 'burnt';
  return mean - target > NEAR_MISS ? 'dark' : 'justPast';
}

/** Zero within `allowed` either way, reaching ±1 at twice that. */
function beyond(miss: number, allowed: number): number {
  return Math.sign(miss) * Math.max(0, Math.abs(miss) / Math.max(allowed, Number.EPSILON) - 1);
}

export function judgeColour(
  food: Browned,
  marking: Marking,
  advice: Readonly<Record<'pale' | 'dark', string>>,
): Finding {
  const { target } = food;
  const mean = meanOver(food);
  const misses = mark(Math.abs(mean - target), marking) < FULL_MARKS;
  const facts = { browning: mean.toFixed(2), target: target.toFixed(2) };
  return tally({
    key: `${food.dish}.colour`,
    role: 'colour',
    label: 'Colour',
    group: food.group,
    value: Math.abs(mean - target),
    marking,
    measured: facts.browning,
    target: `${facts.target} ± ${marking.full.toFixed(2)}`,
    advice: mean < target ? advice.pale : advice.dark,
    fault: topicsOf(food, missOf(food, mean)),
    praise: topicsOf(food, 'right'),
    facts,
    // Only the side that the mean erred on cost marks, so only that side is shown.
    maps: faultMaps(food, (browning) =>
      misses && browning < target === mean < target ? (browning - target) / marking.none : 0,
    ),
  });
}

export function judgeEvenness(food: Browned, marking: Marking, advice: string): Finding {
  const mean = meanOver(food);
  const stdev = Math.sqrt(meanOver(food, (browning) => (browning - mean) * (browning - mean)));
  const upper = meanOver(food, undefined, (row) => row >= GRID_SIZE / 2);
  const lower = meanOver(food, undefined, (row) => row < GRID_SIZE / 2);
  const lopsided = Math.max(upper, lower) > LOPSIDED_RATIO * Math.min(upper, lower);
  const [darker, paler] = upper > lower ? ['top', 'bottom'] : ['bottom', 'top'];
  const value = stdev / Math.max(mean, FAINTEST_SHADE);
  const variation = percent(value);
  return tally({
    key: `${food.dish}.evenness`,
    role: 'evenness',
    label: 'Evenness',
    group: food.group,
    value,
    risk: riskTo(food),
    marking,
    measured: `varies ${variation}`,
    target: `${percent(marking.full)} or less`,
    advice,
    fault: topicsOf(food, lopsided ? 'lopsided' : 'patchy'),
    facts: { variation, darker, paler },
    maps: faultMaps(food, (browning) =>
      beyond((browning - mean) / Math.max(mean, FAINTEST_SHADE), marking.full),
    ),
  });
}

export interface ShareCriterion {
  readonly key: string;
  readonly role?: Role;
  readonly label: string;
  /** The browning from which a texel counts. */
  readonly from: number;
  /** It counts wholly only this much further on. Food that is nearly all one shade needs more than the usual blur. */
  readonly band?: number | undefined;
  readonly marking: Marking;
  readonly advice: string;
}

/** How much has passed some point. The marking says whether more of it is better or worse. */
export function judgeShare(
  food: Browned,
  { key, role = 'texture', from, band, marking, ...words }: ShareCriterion,
): Finding {
  const passed = (browning: number): number =>
    band ? progress(browning, from, from + band) : pastLine(browning, from);
  const share = meanOver(food, passed);
  const wanted = marking.full > marking.none;
  return tally({
    ...words,
    key: `${food.dish}.${key}`,
    role,
    group: food.group,
    ...asShare(share, marking),
    risk: wanted ? 1 : riskTo(food),
    fault: topicsOf(food, key),
    facts: { share: percent(share) },
    maps: faultMaps(food, (browning) => passed(browning) - Number(wanted)),
  });
}
