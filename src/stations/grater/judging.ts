import { TEXELS } from '../../engine/fields/layout.ts';
import { clarkEvansIndex } from '../../engine/math/clark-evans.ts';
import { mean, progress, sum } from '../../engine/math/scalar.ts';
import { liesOn } from '../../recipe/laying.ts';
import type { Task } from '../../recipe/recipe.ts';
import { type Face, faceOf, faultMap, meanOf, valuesOf } from '../../scoring/face.ts';
import type { Finding } from '../../scoring/finding.ts';
import { centreOf, chanceIndex, foodTexels } from '../../scoring/scatter.ts';
import type { Served } from '../../scoring/served.ts';
import { asShare, mishap, tally } from '../../scoring/tally.ts';
import type { Shreds } from '../../sim/items/food.ts';
import { countOf, foodOf, hasBecome, type Item, itemsOf } from '../../sim/items/item.ts';
import { FILM, outlinesUnder } from '../../sim/items/shreds.ts';
import { stackUnder } from '../../sim/items/slot.ts';
import { ADVICE } from './advice.ts';
import { cellAt, coveredShare, coverOf } from './cover.ts';
import { gratedFrom } from './rules/block.ts';
import { heapShare } from './rules/rules.ts';
import { SMEARED, SPILT } from './rules/strokes.ts';
import { type GraterSetup, PEEL, SKIN_WEAR } from './state.ts';

interface Grating {
  readonly item: Item;
  readonly shreds: Shreds;
  /** What its lines are under. */
  readonly subject: 'shreds' | 'zest';
  readonly group: string;
  readonly facts: { readonly noun: string; readonly base: string };
  readonly served: Served;
  readonly setup: GraterSetup;
}

/** There are many shreds, so a few throws give the index of chance closely. */
const CHANCE_TRIALS = 12;
/** With fewer than this, how they lie says little. */
const A_SCATTERING = 30;
/** A place with this many times enough is a heap. */
const A_HEAP = 2;
/** Skin counts as zested from this wear, and comes to count as pith over this much more than its own depth. */
const WEAR = { zested: 0.15, band: 0.05 };

function isGrated(item: Item): boolean {
  return hasBecome(item, 'grate') && item.extras?.[FILM] !== undefined;
}

/** The ground that its shreds could have covered. */
function groundOf({ item, served }: Grating): Face {
  const [below = item] = stackUnder(item, served).slice(1);
  return faceOf('Top', below.food, served.wordsOf(item.extras![FILM]!));
}

function amount(
  { subject, group, facts, setup }: Grating,
  share: number,
  said: Pick<Parameters<typeof tally>[0], 'advice' | 'fault' | 'praise' | 'maps'>,
): Finding {
  return tally({
    key: `${subject}.cover`,
    role: 'presence',
    label: facts.base ? 'Cover' : 'Amount',
    group,
    ...asShare(Math.min(share, 1), setup.tuning.standards.cover),
    facts,
    ...said,
  });
}

function judgeSpread(grating: Grating): Finding[] {
  const { item, shreds, subject, group, facts, served, setup } = grating;
  const cover = coverOf(item.bits, outlinesUnder(item, served), shreds.enough);
  const isPlenty = mean(cover.filter((cell) => cell !== null)) >= setup.tuning.standards.cover.full;
  const ground = groundOf(grating);
  const cells = ground.browning.map((shade, texel) =>
    Number.isNaN(shade) ? NaN : (cover[cellAt(centreOf(texel))] ?? 1),
  );
  const texels = foodTexels(ground.browning);
  const index = clarkEvansIndex(item.bits, texels.length / TEXELS);
  const chance = chanceIndex(texels, Math.max(item.bits.length, 2), CHANCE_TRIALS) || 1;
  const { scatter } = setup.tuning.standards;
  const isHeaped = isPlenty || cover.some((cell) => (cell ?? 0) >= A_HEAP);
  const advice = isHeaped ? ADVICE.heaped : ADVICE.scant;
  const mapOf = (faultAt: (share: number) => number): Finding['maps'] => [
    { ...faultMap(ground, cells, faultAt), bits: item.bits },
  ];
  return [
    amount(grating, coveredShare(cover), {
      advice,
      fault: 'shreds.bare',
      praise: `${subject}.covered`,
      maps: mapOf((share) => Math.min(share - 1, 0)),
    }),
    tally({
      key: `${subject}.scatter`,
      role: 'evenness',
      label: 'Scatter',
      group,
      value: index / chance,
      marking: scatter,
      risk: progress(item.bits.length, 0, A_SCATTERING),
      measured: `R = ${index.toFixed(2)}`,
      target: `${(chance * scatter.full).toFixed(2)} or more (a heap is 0; chance gives ${chance.toFixed(2)})`,
      advice,
      fault: isHeaped && item.bits.length >= A_SCATTERING ? 'shreds.heaped' : undefined,
      facts,
      maps: mapOf((share) => Math.max(share / A_HEAP - 1, 0)),
    }),
  ];
}

function judgePith({ item, group, served, setup }: Grating): Finding[] {
  const peel = item.extras?.[PEEL];
  if (peel === undefined) return [];
  const wear = [valuesOf(served.wordsOf(peel), 'wear')];
  const zested = meanOf(wear, (depth) => progress(depth, 0, WEAR.zested));
  const pith = meanOf(wear, (depth) => progress(depth, SKIN_WEAR, SKIN_WEAR + WEAR.band));
  return [
    tally({
      key: 'zest.pith',
      role: 'technique',
      label: 'Pith',
      group,
      ...asShare(zested && pith / zested, setup.tuning.standards.pith),
      risk: progress(item.bits.length, 0, A_SCATTERING),
      advice: ADVICE.pith,
      fault: 'zest.pith',
    }),
  ];
}

function judgeItem(grating: Grating, on: string | undefined): Finding[] {
  const { item, shreds, served, setup } = grating;
  if (!isGrated(item))
    return [amount(grating, 0, { advice: ADVICE.ungrated, fault: 'shreds.none' })];
  const pith = judgePith(grating);
  if (on === undefined) {
    const said = { advice: ADVICE.small, fault: 'shreds.few', praise: 'shreds.heap' };
    return [amount(grating, heapShare(item, shreds.enough, setup), said), ...pith];
  }
  return liesOn(item, on, served)
    ? [...judgeSpread(grating), ...pith]
    : [amount(grating, 0, { advice: ADVICE.elsewhere, fault: 'shreds.elsewhere' }), ...pith];
}

export function judge({ portion, on }: Task, served: Served, setup: GraterSetup): Finding[] {
  const { shreds, noun } = gratedFrom(portion.food, served.setup.foods);
  if (!shreds) return [];
  const subject = shreds.skinStrokes === undefined ? 'shreds' : 'zest';
  const [below] = itemsOf(on ?? '', served);
  const base = below ? foodOf(below, served).noun : (on ?? '');
  const group = subject === 'zest' ? 'THE ZEST' : 'THE GRATING';
  return itemsOf(portion.name, served).flatMap((item) =>
    judgeItem({ item, shreds, subject, group, facts: { noun, base }, served, setup }, on),
  );
}

export function inspect({ kitchen }: Served, { tuning: { standards } }: GraterSetup): Finding[] {
  const grated = kitchen.items.filter(isGrated);
  const total = (what: string): number => sum(grated.map((item) => countOf(item, what)));
  const all = total(SPILT) + total(SMEARED) + sum(grated.map(({ bits }) => bits.length));
  const shareOf = (what: string): number => total(what) / Math.max(all, A_SCATTERING);
  return [
    ...mishap({
      key: 'bench.shreds',
      label: 'Shreds on the board',
      ...asShare(shareOf(SPILT), standards.spilt),
      advice: ADVICE.spilt,
      fault: 'shreds.spilt',
    }),
    ...mishap({
      key: 'bench.smear',
      label: 'Left on the grater',
      ...asShare(shareOf(SMEARED), standards.smeared),
      advice: ADVICE.smeared,
      fault: 'shreds.smeared',
    }),
  ];
}
