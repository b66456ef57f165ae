// The criteria of anything browned: how dark, how even, and how much is past some point.
import { GRID_SIZE } from '../engine/fields/layout.ts';
import { type Face, faultMap, meanOf } from './face.ts';
import { type FaultMap, type Finding, percent } from './finding.ts';
import { FULL_MARKS, mark, type Marking } from './scorecard.ts';

export interface BrowningStandards {
  /** By how much the mean misses the order. */
  readonly colour: Marking;
  /** Standard deviation ÷ mean. */
  readonly evenness: Marking;
}

export interface BrownedFood {
  /** Prefixes its criteria's keys and its topics in the line bank. */
  readonly dish: string;
  readonly group: string;
  /** A finer topic, such as the bread, whose lines join the dish's. */
  readonly kind: string;
  readonly faces: readonly Face[];
  readonly target: number;
  /** The browning at which it is char. */
  readonly burntFrom: number;
  readonly standards: BrowningStandards;
  readonly advice: Readonly<Record<'pale' | 'dark' | 'uneven', string>>;
}

/** Below this mean there is no browning to speak of. */
export const RAW_BELOW = 0.06;
/** A miss of more than this is no longer a near one. */
const NEAR_MISS = 0.12;
/** With this share of char, "burnt" is the word. */
const BURNT_SHARE = 0.5;
/** One half is this much browner than the other before the judge says so. */
const LOPSIDED_RATIO = 1.3;

type ColouredFood = Omit<BrownedFood, 'standards' | 'advice'> & {
  readonly standards: Pick<BrowningStandards, 'colour'>;
  readonly advice: Readonly<Record<'pale' | 'dark', string>>;
};

type Dish = Pick<BrownedFood, 'dish' | 'group' | 'kind' | 'faces'>;

const itself = (browning: number): number => browning;

function meanOver(
  faces: readonly Face[],
  measure: (browning: number) => number,
  inRow?: (row: number) => boolean,
): number {
  return meanOf(
    faces.map(({ browning }) => browning),
    measure,
    inRow,
  );
}

function faultMaps(faces: readonly Face[], faultAt: (browning: number) => number): FaultMap[] {
  return faces.map((face) => faultMap(face, face.browning, faultAt));
}

function shareFrom({ faces }: Dish, from: number): number {
  return meanOver(faces, (browning) => (browning >= from ? 1 : 0));
}

function topics({ dish, kind }: Dish, situation: string): string[] {
  return [...new Set([kind, dish])].map((subject) => `${subject}.${situation}`);
}

function shadeOf(food: ColouredFood, mean: number, score: number): string {
  const miss = mean - food.target;
  if (score === FULL_MARKS) return 'right';
  if (mean < RAW_BELOW) return 'raw';
  if (miss < 0) return -miss > NEAR_MISS ? 'pale' : 'nearlyThere';
  if (shareFrom(food, food.burntFrom) >= BURNT_SHARE) return 'burnt';
  return miss > NEAR_MISS ? 'dark' : 'justPast';
}

/** Zero within `allowed` either way, reaching ±1 at twice that. */
function beyond(miss: number, allowed: number): number {
  return Math.sign(miss) * Math.max(0, Math.abs(miss) / Math.max(allowed, Number.EPSILON) - 1);
}

export function judgeColour(food: ColouredFood): Finding {
  const mean = meanOver(food.faces, itself);
  const { target, standards } = food;
  const score = mark(Math.abs(mean - target), standards.colour);
  const facts = { browning: mean.toFixed(2), target: target.toFixed(2) };
  return {
    criterion: {
      key: `${food.dish}.colour`,
      label: 'Colour',
      score,
      weight: standards.colour.weight,
      group: food.group,
      measured: facts.browning,
      target: `${facts.target} ± ${standards.colour.full.toFixed(2)}`,
    },
    advice: mean < target ? food.advice.pale : food.advice.dark,
    // Only the side that the mean erred on cost marks, so only that side is shown.
    maps: faultMaps(food.faces, (browning) => {
      const errsWithMean = score < FULL_MARKS && browning < target === mean < target;
      return errsWithMean ? (browning - target) / standards.colour.none : 0;
    }),
    remark: { topics: topics(food, shadeOf(food, mean, score)), facts },
  };
}

function evenness(food: BrownedFood, mean: number): Finding {
  const { faces, standards } = food;
  const raw = mean < RAW_BELOW;
  const stdev = Math.sqrt(meanOver(faces, (browning) => (browning - mean) * (browning - mean)));
  const variation = raw ? 0 : stdev / mean;
  const score = raw ? 0 : mark(variation, standards.evenness);
  const upper = meanOver(faces, itself, (row) => row >= GRID_SIZE / 2);
  const lower = meanOver(faces, itself, (row) => row < GRID_SIZE / 2);
  const lopsided = Math.max(upper, lower) > LOPSIDED_RATIO * Math.min(upper, lower);
  const [darker, paler] = upper > lower ? ['top', 'bottom'] : ['bottom', 'top'];
  const facts = { variation: percent(variation), darker, paler };
  return {
    criterion: {
      key: `${food.dish}.evenness`,
      label: 'Evenness',
      score,
      weight: standards.evenness.weight,
      group: food.group,
      measured: raw ? 'not browned' : `varies ${facts.variation}`,
      target: `${percent(standards.evenness.full)} or less`,
    },
    advice: raw ? food.advice.pale : food.advice.uneven,
    maps: faultMaps(faces, (browning) =>
      raw ? -1 : beyond(browning / mean - 1, standards.evenness.full),
    ),
    remark:
      raw || score === FULL_MARKS
        ? null
        : { topics: topics(food, lopsided ? 'lopsided' : 'patchy'), facts },
  };
}

export interface ShareCriterion {
  readonly key: string;
  readonly label: string;
  /** The browning from which a texel counts. */
  readonly from: number;
  readonly marking: Marking;
  readonly advice: string;
}

/** How much has passed some point. The marking says whether more of it is better or worse. */
export function judgeShare(
  food: Dish,
  { key, label, from, marking, advice }: ShareCriterion,
): Finding {
  const share = shareFrom(food, from);
  const score = mark(share, marking);
  const wanted = marking.full > marking.none;
  const facts = { share: percent(share) };
  return {
    criterion: {
      key: `${food.dish}.${key}`,
      label,
      score,
      weight: marking.weight,
      group: food.group,
      measured: facts.share,
      target: `${percent(marking.full)} or ${wanted ? 'more' : 'less'}`,
    },
    advice,
    maps: faultMaps(food.faces, (browning) => Number(browning >= from) - Number(wanted)),
    remark: score === FULL_MARKS ? null : { topics: topics(food, key), facts },
  };
}

export function judgeBrowning(food: BrownedFood): Finding[] {
  const mean = meanOver(food.faces, itself);
  return [judgeColour(food), evenness(food, mean)];
}
