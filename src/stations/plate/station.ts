// The plate, which every kitchen has, and the verb that puts one item on another.
import * as v from 'valibot';

import { baseFor, unplaced } from '../../recipe/laying.ts';
import { type Recipe, shareItem, type Task } from '../../recipe/recipe.ts';
import type { Station } from '../../recipe/station.ts';
import { dishOf, type OrderLine } from '../../recipe/ticket.ts';
import type { Finding } from '../../scoring/finding.ts';
import type { Served } from '../../scoring/served.ts';
import { tally } from '../../scoring/tally.ts';
import { is } from '../../sim/items/food.ts';
import { itemsOf } from '../../sim/items/item.ts';
import { PLATE, restingSlot } from '../../sim/items/slot.ts';
import { ADVICE } from './advice.ts';
import { TUNING } from './tuning.ts';

interface PlateSetup {
  readonly tuning: typeof TUNING;
}

function objection({ on }: Task): string | null {
  return on === undefined ? 'needs "on", the item that it goes on' : null;
}

function isRaw({ portion }: Task, isCooked: boolean): boolean {
  return !isCooked && is(portion.food, 'unsafeRaw');
}

function ticket(task: Task, recipe: Recipe): OrderLine[] {
  const isCooked = recipe.tasks.some((other) => other.heats && shareItem(other, task));
  const wanted = `${isRaw(task, isCooked) ? 'raw, ' : ''}on the ${baseFor(task, recipe)?.food.noun}`;
  return [{ dish: dishOf(task), wanted, terms: [], chips: [] }];
}

function judge(task: Task, served: Served, { tuning }: PlateSetup): Finding[] {
  const items = itemsOf(task.portion.name, served);
  const placed = items.length - unplaced(task, served).length;
  const facts = {
    top: task.portion.food.noun,
    base: baseFor(task, served.setup)?.food.noun ?? '',
  };
  const target = `on the ${facts.base}`;
  const some = placed === 0 ? 'beside it' : `${placed} of ${items.length}`;
  const finding = tally({
    key: 'stack.placed',
    role: 'presence',
    label: task.portion.food.name,
    group: 'THE STACK',
    value: placed / items.length,
    marking: tuning.placed,
    measured: placed === items.length ? target : some,
    target,
    advice: ADVICE.apart,
    fault: 'stack.apart',
    praise: items.some(({ cooked }) => isRaw(task, Object.keys(cooked).length > 0))
      ? 'stack.raw'
      : 'stack.right',
    facts,
  });
  return [finding];
}

export const STATION: Station<typeof TUNING, PlateSetup, null> = {
  rules: {
    id: PLATE,
    create: () => null,
    obey() {},
    step() {},
    slots: () => [restingSlot(PLATE, 'on the plate')],
    perceive: () => null,
  },
  commands: [],
  tuning: TUNING,
  look: { label: 'To the plate', key: '0', hotspots: [] },
  comesUnasked: () => true,
  setUp: (_tasks, _recipe, tuning) => ({ tuning }),
  controls: () => ({ actions: [] }),
  verbs: {
    place: {
      done: 'placed',
      heatsIn: null,
      suitsAll: true,
      inMornings: true,
      keys: { on: v.optional(v.string()) },
      defaults: {},
      start: PLATE,
      objection,
      isBegun: (task, _, scene) => unplaced(task, scene).length < task.portion.ids.length,
      ticket,
      judge,
    },
  },
};
