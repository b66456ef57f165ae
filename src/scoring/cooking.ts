// The criteria of anything heated, by whatever means. A station's standards say which of them apply.
import { mean } from '../engine/math/scalar.ts';
import { celsius, ZERO_CELSIUS } from '../heat/core.ts';
import { type Food, is } from '../sim/items/food.ts';
import { corePeak } from '../sim/items/inside.ts';
import type { Portion } from '../sim/state.ts';
import {
  type Browned,
  judgeColour,
  judgeEvenness,
  judgeShare,
  riskTo,
  topicsOf,
} from './browning.ts';
import { faultMap, meanOf } from './face.ts';
import type { Finding } from './finding.ts';
import { judgeAlike } from './pieces/judging.ts';
import { FULL_MARKS, type Marking } from './scorecard.ts';
import { piecesOf, type Served } from './served.ts';
import { tally } from './tally.ts';

export interface CookingStandards {
  /** By how much the mean misses the order. */
  readonly colour: Marking;
  /** Standard deviation ÷ mean. */
  readonly evenness?: Marking;
  /** From the palest side to the darkest. */
  readonly sides?: Marking;
  /** The share that is char. */
  readonly char?: Marking | undefined;
  /** The browning over which a texel comes to count as char, where heat is very even. */
  readonly band?: number;
}

/** How a verb is judged. */
export interface Manner {
  /** What its criteria's keys start with, and its topics in the line bank. */
  readonly dish: string;
  readonly group: string;
  readonly standards: CookingStandards;
  /** For what this cook did. `uneven` is for evenness and for sides. */
  readonly advice: Readonly<Record<'pale' | 'dark' | 'uneven' | 'char', string>>;
  /** The browning at which the food can be called burnt, if not that of char. */
  readonly burntFrom?: number;
}

export type MiddleAdvice = Readonly<Record<'under' | 'over', string>>;

/** What a step may want of anything that it heats. */
export interface Doneness {
  readonly browning?: number;
  /** The °C that the middle should come to. */
  readonly core?: number;
  /** Whether it is to be cooked through, and no more. */
  readonly through?: boolean;
}

export function hasMiddle({ core, through }: Doneness): boolean {
  return core !== undefined || through === true;
}

/** The least kelvin that its middle has to reach. */
export function middleKelvin({ core }: Doneness, { throughKelvin }: Food): number {
  return core === undefined ? throughKelvin : celsius(core);
}

/** A task, as far as the judge needs it. */
export interface Order {
  readonly verb: string;
  readonly portion: Portion;
  readonly isLast: boolean;
  readonly wanted: Doneness;
}

export function brownedOf(
  { verb, portion, wanted }: Order,
  { dish, group, burntFrom }: Pick<Manner, 'dish' | 'group' | 'burntFrom'>,
  served: Served,
): Browned {
  const pieces = piecesOf(portion, served);
  const food = pieces[0]?.food ?? portion.food;
  const isOtherwiseCooked = pieces.some(
    ({ item: { cooked } }) => !(verb in cooked) && Object.keys(cooked).length > 0,
  );
  return {
    dish,
    group,
    isOtherwiseCooked,
    subjects: [food.id, food.kind].flatMap((subject) =>
      isOtherwiseCooked ? subject : [`${subject}.${verb}`, subject],
    ),
    faces: pieces.flatMap(({ faces }) => faces),
    charFrom: burntFrom ?? served.setup.cooking.charFrom,
    target: wanted.browning ?? 0,
  };
}

function judgeSides(food: Browned, marking: Marking, advice: string): Finding {
  const shades = food.faces.map(({ browning }) => meanOf([browning]));
  const [palest, darkest] = [Math.min(...shades), Math.max(...shades)];
  const apart = darkest - palest > marking.full;
  const two = shades.length === 2;
  return tally({
    key: `${food.dish}.sides`,
    role: 'evenness',
    label: two ? 'Both sides' : 'Every side',
    group: food.group,
    value: darkest - palest,
    risk: riskTo(food),
    marking,
    measured: `${palest.toFixed(2)} ${two ? 'and' : 'to'} ${darkest.toFixed(2)}`,
    target: `within ${marking.full.toFixed(2)}`,
    advice,
    fault: topicsOf(food, two ? 'oneSided' : 'unlike'),
    maps: food.faces.map((face, side) =>
      faultMap(face, face.browning, () =>
        apart ? (2 * (shades[side]! - mean(shades))) / marking.none : 0,
      ),
    ),
  });
}

/** If a colour was ordered, and this is the item's last step. */
export function judgeOutside(order: Order, manner: Manner, served: Served): Finding[] {
  if (!order.isLast || order.wanted.browning === undefined) return [];
  const { standards, advice } = manner;
  const food = brownedOf(order, manner, served);
  const colour = judgeColour(food, standards.colour, advice);
  const sides = standards.sides && judgeSides(food, standards.sides, advice.uneven);
  // A right mean is nothing to praise when the sides are far from it.
  const averaged =
    colour.criterion.score === FULL_MARKS && sides && sides.criterion.score < FULL_MARKS;
  const char = { key: 'char', label: 'Char', from: food.charFrom, advice: advice.char };
  return [
    averaged ? { ...colour, remark: null } : colour,
    standards.evenness && judgeEvenness(food, standards.evenness, advice.uneven),
    sides,
    ...judgeAlike(piecesOf(order.portion, served), food, served),
    standards.char && judgeShare(food, { ...char, band: standards.band, marking: standards.char }),
  ].filter((finding) => finding !== undefined);
}

/** Of the piece that is furthest out, if a middle was ordered and this is the item's last step. */
export function judgeInside(
  { wanted: { core, through }, verb, portion, isLast }: Order,
  { advice, group }: { readonly group: string; readonly advice: MiddleAdvice },
  served: Served,
): Finding[] {
  if (!isLast || (core === undefined && !through)) return [];
  const pieces = piecesOf(portion, served);
  const { food } = pieces[0]!;
  const marking = served.standards[core === undefined ? 'through' : 'core'];
  const wanted = core ?? food.throughKelvin - ZERO_CELSIUS + marking.full;
  const cuts = pieces.flatMap((piece) =>
    piece.middles().map((peaks) => ({ face: piece.faces[0]!, peaks })),
  );
  const missOf = ({ peaks }: (typeof cuts)[number]): number =>
    corePeak(peaks) - ZERO_CELSIUS - wanted;
  const worst = cuts.reduce((far, cut) =>
    Math.abs(missOf(cut)) > Math.abs(missOf(far)) ? cut : far,
  );
  const way = missOf(worst) < 0 ? 'under' : 'over';
  const general = core === undefined ? 'through' : 'core';
  // What is said of a middle is not true of a yolk.
  const subjects = [
    ...[...new Set([food.id, food.kind])].flatMap((own) => [
      `${own}.${verb}.middle`,
      `${own}.middle`,
    ]),
    ...(is(food, 'shell') ? [] : [general]),
  ];
  const [least, most] = [wanted - marking.full, wanted + marking.full].map((each) =>
    each.toFixed(0),
  );
  const finding = tally({
    key: 'inside.core',
    role: 'core',
    label: 'The middle',
    group,
    value: Math.abs(missOf(worst)),
    marking,
    measured: `${(wanted + missOf(worst)).toFixed(0)} °C`,
    target: core === undefined ? `${least} to ${most} °C` : `${core} ± ${marking.full} °C`,
    advice: advice[way],
    fault: subjects.map((subject) => `${subject}.${way}`),
    praise: subjects.map((subject) => `${subject}.right`),
    maps: [
      { ...faultMap(worst.face, worst.face.browning, () => 0), label: 'Cut', inside: worst.peaks },
    ],
  });
  return [finding];
}

export function judgeCooking(
  order: Order,
  manner: Manner & { readonly advice: MiddleAdvice },
  served: Served,
): Finding[] {
  return [...judgeOutside(order, manner, served), ...judgeInside(order, manner, served)];
}
