// A glass is judged from the item alone, so it may have been anywhere since.
import { greatestBy, mean, progress, sum } from '../../engine/math/scalar.ts';
import { baseFor, unplaced } from '../../recipe/laying.ts';
import type { Task } from '../../recipe/recipe.ts';
import { type Finding, percent } from '../../scoring/finding.ts';
import type { Served } from '../../scoring/served.ts';
import { asShare, mishap, tally } from '../../scoring/tally.ts';
import { bitternessOf, gramsIn, partOf, shareOfFruit } from '../../sim/items/drink.ts';
import { foodOf, type Item, itemsOf } from '../../sim/items/item.ts';
import { itemUnder } from '../../sim/items/slot.ts';
import { ADVICE } from './advice.ts';
import { halvesFor } from './orders.ts';
import { recorded, spiltBy } from './rules/record.ts';
import type { JuicerSetup } from './state.ts';

const GROUP = 'THE JUICE';
/** A half that gave less than this share of what the other did was not juiced. */
const TOKEN_HALF = 0.2;
/** In grid widths. A hand that went less far than this only pressed. */
const TOKEN_TWIST = 1;
/** Outside these shares of the twisting at the rim, one part was neglected. */
const RIM_SHARE = { least: 0.3, most: 0.97 };

function spiltOf(item: Item): number {
  return shareOfFruit(item, spiltBy(item));
}

function whySpilt(items: readonly Item[]): string {
  const total = (deed: 'tipped' | 'flooded'): number =>
    sum(items.map((each) => recorded(each, deed)));
  return total('flooded') > total('tipped') ? ADVICE.flooded : ADVICE.tipped;
}

function whyShort(item: Item, halves: number): string {
  const given = [recorded(item, 'half0'), recorded(item, 'half1')];
  const twisted = recorded(item, 'twisted');
  const atRim = recorded(item, 'atRim') / twisted;
  const unsqueezed = halves / 2 - shareOfFruit(item, sum(given));
  if (sum(given) === 0) return ADVICE.unjuiced;
  if (twisted < TOKEN_TWIST) return ADVICE.untwisted;
  if (spiltOf(item) > unsqueezed) return whySpilt([item]);
  if (halves === 2 && Math.min(...given) < TOKEN_HALF * Math.max(...given)) return ADVICE.oneHalf;
  if (atRim < RIM_SHARE.least) return ADVICE.missedRim;
  if (recorded(item, 'gently') > twisted / 2) return ADVICE.gentle;
  return atRim > RIM_SHARE.most ? ADVICE.missedMiddle : ADVICE.early;
}

function judgePlace(task: Task, served: Served, { tuning, bases }: JuicerSetup): Finding[] {
  const { name } = task.portion;
  const items = itemsOf(name, served);
  const base = baseFor(task, served.setup)?.food.noun;
  const poured = Object.hasOwn(bases, name)
    ? []
    : items.filter(({ slot }) => itemUnder(slot, served));
  const astray = (base ? unplaced(task, served) : poured).length;
  if (!base && astray === 0) return [];
  const target = base ? `over the ${base}` : 'in a glass';
  const finding = tally({
    key: 'juice.place',
    role: 'presence',
    label: 'Where it went',
    group: GROUP,
    value: 1 - astray / items.length,
    marking: tuning.standards.place,
    risk: base ? 1 : 0,
    measured: astray === 0 ? target : 'somewhere else',
    target,
    advice: base ? ADVICE.unsprinkled : ADVICE.sprinkled,
    fault: base ? 'juice.unsprinkled' : 'juice.pouredOut',
    praise: items.every((item) => partOf(item, 'juice') > 0) ? 'juice.sprinkled' : undefined,
    facts: { base: base ?? '' },
  });
  return [finding];
}

export function judge(task: Task, served: Served, setup: JuicerSetup): Finding[] {
  const { standards } = setup.tuning;
  const items = itemsOf(task.portion.name, served);
  const halves = halvesFor(task);
  const share = mean(items.map((item) => Math.min((2 * shareOfFruit(item)) / halves, 1)));
  const millilitres = sum(items.map((item) => gramsIn(item, foodOf(item, served)))).toFixed(0);
  const facts = { millilitres, share: percent(share), fruit: task.portion.food.noun };
  // An empty glass has no pith in it, and gets no credit for that.
  const risk = progress(share, 0, standards.juice.full);
  const isPlenty = risk === 1;
  const bitterest = greatestBy(items, bitternessOf);
  const wasForced = recorded(bitterest, 'forced') > partOf(bitterest, 'pith') / 2;
  const pips = sum(items.map((item) => partOf(item, 'pips')));
  return [
    tally({
      key: 'juice.amount',
      role: 'presence',
      label: 'Juice',
      group: GROUP,
      ...asShare(share, standards.juice),
      measured: `${percent(share)}, ${millilitres} ml`,
      advice: whyShort(
        greatestBy(items, (item) => -shareOfFruit(item)),
        halves,
      ),
      fault: share === 0 ? 'juice.none' : 'juice.short',
      praise: halves === 2 ? 'juice.plenty' : undefined,
      facts,
    }),
    tally({
      key: 'juice.pith',
      role: 'texture',
      label: 'Pith',
      group: GROUP,
      ...asShare(mean(items.map(bitternessOf)), standards.pith),
      risk,
      advice: wasForced ? ADVICE.forced : ADVICE.overworked,
      fault: 'juice.bitter',
      praise: isPlenty ? 'juice.clean' : undefined,
    }),
    tally({
      key: 'juice.pips',
      role: 'texture',
      label: 'Pips',
      group: GROUP,
      value: pips / items.length,
      marking: standards.pips,
      measured: pips === 0 ? 'none' : `${pips}`,
      target: 'none',
      risk,
      advice: ADVICE.flooded,
      fault: 'juice.pips',
    }),
    ...judgePlace(task, served, setup),
    ...mishap({
      key: 'bench.juice',
      label: 'Juice spilt',
      ...asShare(mean(items.map(spiltOf)), standards.spill),
      advice: whySpilt(items),
      fault: 'juice.spilt',
    }),
  ];
}
