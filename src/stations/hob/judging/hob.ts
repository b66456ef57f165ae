import { ZERO_CELSIUS } from '../../../heat/core.ts';
import { type Face, faultMap, meanOf, valuesOf } from '../../../scoring/face.ts';
import { type Finding, percent } from '../../../scoring/finding.ts';
import type { Marking } from '../../../scoring/scorecard.ts';
import { sectionOf } from '../../../scoring/section.ts';
import { judgeSear, type SearStandards } from './sear.ts';
import { tally } from '../../../scoring/tally.ts';

type HobMarking =
  | 'baste'
  | 'bitter'
  | 'core'
  | 'rest'
  | 'salt'
  | 'breaths'
  | 'grease'
  | 'helpings'
  | 'spill';
export type HobStandards = SearStandards & Readonly<Record<HobMarking, Marking>>;

/** Each part of the order is judged only if it is there. */
export interface HobOrder {
  readonly browning?: number;
  /** In °C. */
  readonly core?: number;
  readonly basted: boolean;
  readonly salted: boolean;
  readonly rested: boolean;
  readonly wokHei: boolean;
  readonly even: boolean;
  readonly helpings: number;
}

export interface HobCase {
  readonly kind: string;
  readonly order: HobOrder;
  readonly faces: readonly [Face, Face];
  /** In kelvin, from the front face to the back. */
  readonly peaks: readonly number[];
  readonly record: {
    readonly nuttyBastes: number;
    readonly breaths: number;
    readonly beads: number;
    readonly salted: boolean;
    readonly helpings: number;
    readonly spilt: number;
    /** Null unless it was cooked in oil. */
    readonly grease: number | null;
  };
  readonly charFrom: number;
  readonly standards: HobStandards;
}

interface Dish {
  readonly group: string;
  readonly char: string;
  readonly underdone: string;
}

const STEAK: Dish = {
  group: 'THE SEAR',
  char: 'Turn it often, keep the dial off the top, and move it when the fat spits.',
  underdone: 'Give it longer on a low dial, until a poke springs back.',
};
const DISHES: Readonly<Record<string, Dish>> = {
  stirFry: { ...STEAK, group: 'THE WOK', char: 'Toss it every time the wok flickers.' },
  chips: { ...STEAK, group: 'THE FRY', char: 'Lift them out while they are golden.' },
  fish: { ...STEAK, group: 'THE FISH', char: 'Turn the pan as often as you turn the fish.' },
  bacon: {
    ...STEAK,
    group: 'THE BACON',
    char: 'Keep the dial low while you are looking elsewhere.',
  },
  egg: {
    ...STEAK,
    group: 'THE EGG',
    underdone: 'Wait for the boil, keep the flame lit, and give it the whole glass.',
  },
};
const dishOf = (kind: string): Dish => DISHES[kind] ?? STEAK;

function butter({ order, faces, record, standards }: HobCase): Finding[] {
  if (!order.basted) return [];
  const group = 'THE BUTTER';
  const bitterness = faces.map(({ words }) => valuesOf(words, 'damage'));
  const worst = Math.max(...bitterness.map((image) => meanOf([image])));
  return [
    tally({
      key: 'butter.baste',
      label: 'Basted',
      group,
      value: record.nuttyBastes,
      marking: standards.baste,
      measured: record.nuttyBastes > 0 ? 'when nut-brown' : 'too early or late',
      target: 'once, when nut-brown',
      advice: 'Baste when the foam dies down and the butter freckles brown.',
      fault: 'baste.missed',
    }),
    tally({
      key: 'butter.bitter',
      label: 'Bitterness',
      group,
      value: worst,
      marking: standards.bitter,
      measured: percent(worst),
      target: `${percent(standards.bitter.full)} or less`,
      advice: 'Never baste with black butter. Drop a fresh knob in and wait.',
      fault: 'baste.bitter',
      maps: faces.map((face, side) => faultMap(face, bitterness[side]!, Number)),
    }),
  ];
}

function inside(
  { kind, order, faces, peaks, record, standards }: HobCase,
  group: string,
): Finding[] {
  const core = Math.min(...peaks) - ZERO_CELSIUS;
  const findings: Finding[] = [];
  if (order.core !== undefined) {
    const under = core < order.core;
    const advice = under
      ? dishOf(kind).underdone
      : 'Take it out sooner. It goes on cooking afterwards.';
    const subject = kind === 'egg' ? 'yolk' : 'core';
    findings.push(
      tally({
        key: 'inside.core',
        label: 'The middle',
        group,
        value: Math.abs(core - order.core),
        marking: standards.core,
        measured: `${core.toFixed(0)} °C`,
        target: `${order.core} ± ${standards.core.full} °C`,
        advice,
        fault: `${subject}.${under ? 'under' : 'over'}`,
        praise: `${subject}.right`,
        maps: [sectionOf(faces[0], peaks)],
      }),
    );
  }
  if (order.rested) {
    findings.push(
      tally({
        key: 'inside.rest',
        label: 'Juice lost',
        group,
        value: record.beads,
        marking: standards.rest,
        measured: percent(record.beads),
        target: `${percent(standards.rest.full)} or less`,
        advice: 'Leave it on the plate until the beads of juice have sunk back in.',
        fault: 'core.unrested',
      }),
    );
  }
  return findings;
}

function method({ order, record, standards }: HobCase, group: string): Finding[] {
  const { salted, breaths, helpings, grease, spilt } = record;
  const findings = [
    order.salted &&
      tally({
        key: 'hob.salt',
        label: 'Salt',
        group,
        value: Number(salted),
        marking: standards.salt,
        measured: salted ? 'yes' : 'none',
        target: 'some',
        advice: 'Salt it. Early delays the crust, and late stays as flakes.',
        fault: 'hob.unsalted',
      }),
    order.wokHei &&
      tally({
        key: 'hob.breaths',
        label: 'Wok hei',
        group,
        value: breaths,
        marking: standards.breaths,
        measured: `${breaths} at the peak`,
        target: `${standards.breaths.full} tosses at the peak`,
        advice: 'Turn the dial right up, and toss each time the wok flickers.',
        fault: 'hob.breathless',
        praise: 'hob.breathed',
      }),
    order.helpings > 1 &&
      tally({
        key: 'hob.helpings',
        label: 'Helpings',
        group,
        value: helpings / order.helpings,
        marking: standards.helpings,
        measured: String(helpings),
        target: `${order.helpings} or more`,
        advice: 'Add a handful before it goes in.',
        fault: 'hob.mean',
      }),
    grease !== null &&
      tally({
        key: 'hob.grease',
        label: 'Grease',
        group,
        value: grease,
        marking: standards.grease,
        measured: percent(grease),
        target: `${percent(standards.grease.full)} or less`,
        advice: 'Wait for the oil to shimmer, keep the dial up, and fry no more than was ordered.',
        fault: 'hob.greasy',
      }),
    spilt > standards.spill.full &&
      tally({
        key: 'bench.spill',
        label: 'Boiled over',
        group: 'THE BENCH',
        value: spilt,
        marking: standards.spill,
        measured: percent(spilt),
        target: 'none',
        advice: 'When the foam climbs, turn the dial down, and take any lid off.',
        fault: 'hob.boiledOver',
      }),
  ];
  return findings.filter((finding) => finding !== false);
}

export function judgeHob(dish: HobCase): Finding[] {
  const { group, char: charAdvice } = dishOf(dish.kind);
  const { browning, even } = dish.order;
  const insideGroup = browning === undefined ? group : 'THE INSIDE';
  return [
    ...(browning === undefined
      ? []
      : judgeSear({ ...dish, group, target: browning, even, charAdvice })),
    ...butter(dish),
    ...inside(dish, insideGroup),
    ...method(dish, group),
  ];
}
