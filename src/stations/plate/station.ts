// The plate, which every kitchen has, and the verb that puts one item on another.
import * as v from 'valibot';

import type { Recipe, Task } from '../../recipe/recipe.ts';
import type { Station } from '../../recipe/station.ts';
import { dishOf } from '../../recipe/ticket.ts';
import type { Finding } from '../../scoring/finding.ts';
import type { Served } from '../../scoring/served.ts';
import { tally } from '../../scoring/tally.ts';
import { type Item, itemsOf } from '../../sim/items/item.ts';
import { PLATE, restingSlot, stackUnder } from '../../sim/items/slot.ts';
import type { Portion, Scene } from '../../sim/state.ts';
import { LINES } from './lines.ts';

const TUNING = { placed: { weight: 4, full: 1, none: 0 } };

interface PlateSetup {
  readonly tuning: typeof TUNING;
}

function baseFor({ on }: Task, portions: readonly Portion[]): Portion | undefined {
  return portions.find(({ name }) => name === on);
}

function objection(task: Task, { portions }: Recipe): string | null {
  if (task.on === undefined) return 'needs "on", the item that it goes on';
  return baseFor(task, portions) ? null : `is to go on "${task.on}", which is not among the items`;
}

/** Those of its items that do not lie on what they should. */
export function unplaced({ portion, on }: Task, scene: Scene): Item[] {
  return itemsOf(portion.name, scene).filter(
    (item) =>
      !stackUnder(item, scene)
        .slice(1)
        .some((under) => under.portion === on),
  );
}

function judge(task: Task, served: Served, { tuning }: PlateSetup): Finding[] {
  const items = itemsOf(task.portion.name, served);
  const placed = items.length - unplaced(task, served).length;
  const facts = {
    top: task.portion.food.noun,
    base: baseFor(task, served.setup.portions)?.food.noun ?? '',
  };
  const some = placed === 0 ? 'not on it' : `${placed} of ${items.length}`;
  const finding = tally({
    key: 'stack.placed',
    role: 'presence',
    label: `On the ${facts.base}`,
    group: 'THE STACK',
    value: placed / items.length,
    marking: tuning.placed,
    measured: placed === items.length ? 'on it' : some,
    target: 'on it',
    advice: `Carry the ${facts.top} onto the ${facts.base} before you ring the bell.`,
    fault: 'stack.apart',
    praise: 'stack.right',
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
  lines: LINES,
  look: { label: 'To the plate', key: '0', hotspots: [] },
  comesUnasked: () => true,
  setUp: (_tasks, _recipe, tuning) => ({ tuning }),
  controls: () => ({ actions: [] }),
  verbs: {
    place: {
      done: 'placed',
      heatsIn: null,
      suitsAll: true,
      keys: { on: v.optional(v.string()) },
      defaults: {},
      start: PLATE,
      objection,
      isBegun: (task, _, scene) => unplaced(task, scene).length < task.portion.ids.length,
      ticket: (task, { portions }) => [
        {
          dish: dishOf(task),
          wanted: `on the ${baseFor(task, portions)?.food.noun}`,
          terms: [],
          chips: [],
        },
      ],
      judge,
    },
  },
};
