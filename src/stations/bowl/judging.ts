import type { Task } from '../../recipe/recipe.ts';
import { type Finding, percent } from '../../scoring/finding.ts';
import type { Served } from '../../scoring/served.ts';
import { asShare, tally } from '../../scoring/tally.ts';
import { hasBecome, type Item, itemsOf } from '../../sim/items/item.ts';
import { brokeAsItOpened, hasNote, noted } from '../../sim/items/liquid.ts';
import { ADVICE } from './advice.ts';
import { baseOf, makesBatter } from './orders.ts';
import { stepWith } from './rules/mixing.ts';
import type { BowlSetup, Wanted } from './state.ts';

const GROUP = 'THE BOWL';

const isOpened = (item: Item): boolean => hasBecome(item, 'crack');

function judgeShell(items: readonly Item[], { tuning }: BowlSetup): Finding {
  // A shell that has not been opened has shed nothing yet.
  const flakes = Math.max(0, ...items.filter(({ was }) => was).map((item) => noted(item, 'shell')));
  return tally({
    key: 'bowl.shell',
    role: 'presence',
    label: 'Shell',
    group: GROUP,
    value: flakes,
    marking: tuning.standards.flakes,
    measured: flakes === 0 ? 'none' : `${flakes} ${flakes === 1 ? 'flake' : 'flakes'}`,
    target: 'none',
    risk: Number(items.some(({ was }) => was)),
    advice: ADVICE.flakes,
    fault: 'bowl.shell',
  });
}

export function judgeCrack({ portion }: Task<Wanted>, served: Served, setup: BowlSetup): Finding[] {
  const items = itemsOf(portion.name, served);
  const { standards } = setup.tuning;
  const opened = items.filter(isOpened).length;
  const presence = tally({
    key: 'bowl.opened',
    role: 'presence',
    label: 'Cracked',
    group: GROUP,
    value: opened / items.length,
    marking: standards.opened,
    measured: opened === items.length ? 'open' : 'in its shell',
    target: 'open',
    advice: ADVICE.uncracked,
    fault: 'bowl.shut',
  });
  // A yolk that is to be whisked may as well be broken, and its shell is judged in the mixture.
  if (stepWith(portion.name, setup).length > 0) return [presence];
  const broken = items.filter(brokeAsItOpened);
  const isClean = items.every(
    (item) => isOpened(item) && noted(item, 'shell') === 0 && !hasNote(item, 'yolkTick'),
  );
  const yolk = tally({
    key: 'bowl.yolk',
    role: 'presence',
    label: 'The yolk',
    group: GROUP,
    value: 1 - broken.length / items.length,
    marking: standards.yolk,
    measured: broken.length === 0 ? 'whole' : 'broken',
    target: 'whole',
    risk: opened / items.length,
    advice: broken.some((item) => noted(item, 'crack') < 1) ? ADVICE.forced : ADVICE.crushed,
    fault: 'bowl.broken',
    praise: isClean ? 'bowl.clean' : undefined,
  });
  return [presence, yolk, judgeShell(items, setup)];
}

/** All that a step whisks is judged once, in the item that takes in the rest. */
export function judgeWhisk(task: Task<Wanted>, served: Served, setup: BowlSetup): Finding[] {
  if (baseOf(task, setup) !== task) return [];
  const items = itemsOf(task.portion.name, served);
  const { standards } = setup.tuning;
  const blended = Math.min(...items.map((item) => noted(item, 'blended')));
  const beaten = Math.max(...items.map((item) => noted(item, 'beaten')));
  const isBatter = makesBatter(task);
  const isWhisked = items.every((item) => hasNote(item, 'blended'));
  const unsmooth = isBatter ? 'bowl.lumpy' : 'bowl.streaky';
  const smooth = tally({
    ...asShare(blended, standards.smooth),
    key: 'bowl.smooth',
    role: 'presence',
    label: 'Smoothness',
    group: GROUP,
    measured: isWhisked ? `${percent(blended)} blended` : 'not whisked',
    advice: ADVICE.streaky,
    fault: isWhisked ? unsmooth : 'bowl.unwhisked',
    praise: 'bowl.smooth',
  });
  const tough = tally({
    key: 'bowl.tough',
    role: 'texture',
    label: 'Tenderness',
    group: GROUP,
    value: beaten,
    marking: standards.tough,
    measured: beaten > standards.tough.full ? 'overbeaten' : 'tender',
    target: 'tender',
    risk: blended,
    advice: ADVICE.tough,
    fault: 'bowl.tough',
  });
  return [smooth, ...(isBatter ? [tough] : []), judgeShell(items, setup)];
}
