// What no step accounts for on a plate from the open kitchen: food as it came, and food that was misused.
import type { Task } from '../../recipe/recipe.ts';
import type { Finding } from '../../scoring/finding.ts';
import type { Served } from '../../scoring/served.ts';
import { tally } from '../../scoring/tally.ts';
import { isReallyCooked } from '../../sim/items/cooked.ts';
import { is } from '../../sim/items/food.ts';
import { foodOf, type Item, itemsOf } from '../../sim/items/item.ts';
import { itemsToServe } from '../../sim/items/portions.ts';
import { ADVICE } from './advice.ts';
import type { PantrySetup } from './state.ts';

const GROUP = 'THE IDEA';

function judgeFitness(item: Item, served: Served, { tuning, recognised }: PantrySetup): Finding[] {
  const food = foodOf(item, served);
  const heatings = recognised.filter(
    ({ portion, heats }) => heats && portion.name === item.portion,
  );
  if (heatings.length > 0) return [];
  const isMisused = Object.keys(item.cooked).some((verb) => isReallyCooked(item, verb, served));
  if (!isMisused && !is(food, 'unsafeRaw') && !is(food, 'inedibleRaw')) return [];
  const finding = tally({
    key: 'idea.fit',
    role: 'presence',
    label: food.name,
    group: GROUP,
    value: 0,
    marking: { weight: tuning.unfitWeight, full: 1, none: 0 },
    measured: isMisused ? 'cooked in a way that does not suit it' : 'raw',
    target: 'cooked in a way that suits it',
    advice: isMisused ? ADVICE.misused : ADVICE.raw,
    fault: isMisused ? 'idea.misused' : 'idea.raw',
    facts: { noun: food.noun },
  });
  return [finding];
}

/** Laying one thing on another is not yet cooking, and nor is one cut. A salad is. */
function judgeEffort(served: Served, { tuning: { effort }, recognised }: PantrySetup): Finding[] {
  const done = recognised.filter(({ verb }) => verb !== 'place');
  const isFinished = ({ heats, portion }: Task): boolean =>
    heats ||
    itemsOf(portion.name, served).some(
      (item) => item.coats.length > 0 || is(foodOf(item, served), 'drink'),
    );
  const share = effort.shares[done.length];
  if (share === undefined || done.some(isFinished)) return [];
  const isBegun = done.length > 0;
  const finding = tally({
    key: 'idea.effort',
    role: 'presence',
    label: 'The cooking',
    group: GROUP,
    value: share,
    marking: { weight: effort.weight, full: 1, none: 0 },
    measured: isBegun ? 'a start' : 'none',
    target: 'a dish',
    advice: isBegun ? ADVICE.begun : ADVICE.untouched,
    fault: isBegun ? 'idea.begun' : 'idea.untouched',
  });
  return [finding];
}

export function inspect(served: Served, setup: PantrySetup): Finding[] {
  const unfit = itemsToServe(served).flatMap((item) => judgeFitness(item, served, setup));
  return unfit.length > 0 ? unfit : judgeEffort(served, setup);
}
