// What can go wrong at the hob apart from any one step, and what the ticket says of it.
import { sum } from '../../../engine/math/scalar.ts';
import { type Recipe, tasksAt } from '../../../recipe/recipe.ts';
import type { Finding } from '../../../scoring/finding.ts';
import type { Served } from '../../../scoring/served.ts';
import { asShare, mishap } from '../../../scoring/tally.ts';
import { itemsOf } from '../../../sim/items/item.ts';
import { ADVICE } from '../advice.ts';
import { burnersOf } from '../rules/burners.ts';
import { secondsOf } from '../rules/circumstances.ts';
import { RULES } from '../rules/hob.ts';
import { type Cooktop, hasWater, type HobSetup, type HobTask } from '../rules/state.ts';

/** Food that is to be basted has its butter judged with it. Nothing is, where the pan cannot be wiped. */
function keptFromBurntButter({ tasks, hasCloth }: HobSetup): HobTask[] {
  return tasks.filter(({ wanted }) => hasCloth && !wanted.basted);
}

export function terms(setup: HobSetup, recipe: Recipe): string[] {
  const ordered = tasksAt(RULES.id, recipe).map(({ portion }) => portion.name);
  const mindsButter = keptFromBurntButter(setup).some(({ portion }) =>
    ordered.includes(portion.name),
  );
  return [
    ...(hasWater(setup) ? ['No boiling over.'] : []),
    ...(mindsButter ? ['No burnt butter.'] : []),
  ];
}

export function inspect(served: Served, setup: HobSetup, cooktop: Cooktop): Finding[] {
  const { spill, burntButter } = setup.tuning.standards;
  const spilt = Math.min(sum(burnersOf(cooktop).map((hob) => hob.spilt)), 1);
  const items = keptFromBurntButter(setup).flatMap(({ portion }) => itemsOf(portion.name, served));
  const seconds = Math.max(0, ...items.map((item) => secondsOf(item, 'burnt')));
  return [
    ...mishap({
      ...asShare(spilt, spill),
      key: 'bench.spill',
      label: 'Boiled over',
      target: 'none',
      advice: ADVICE.spilt,
      fault: 'hob.boiledOver',
    }),
    ...mishap({
      key: 'bench.burntButter',
      label: 'In burnt butter',
      value: seconds,
      marking: burntButter,
      measured: `${seconds.toFixed(0)} seconds`,
      target: 'none',
      advice: ADVICE.oldButter,
      fault: 'hob.burntButter',
    }),
  ];
}
