import { type Action, action, type Controls, firstOf, mainIf } from '../../recipe/controls.ts';
import { type Command, lastOf } from '../../sim/commands.ts';
import { whyNotCarry } from '../../sim/items/handling.ts';
import { foodOf, itemsOf } from '../../sim/items/item.ts';
import { itemsIn, PLATE, topOf } from '../../sim/items/slot.ts';
import type { Scene } from '../../sim/state.ts';
import {
  CLEAR,
  type Force,
  FORCES,
  type JuicerCommand,
  pressWith,
  SAUCER,
  SWAP,
  twist,
} from './commands.ts';
import { glassBeneath, wetnessOf } from './rules/fruit.ts';
import { whyNotClear, whyNotSwap } from './rules/rules.ts';
import { type JuicerSetup, type JuicerState, OTHER_HALF, REAMER } from './state.ts';

export const FORCE_WORDS: Readonly<Record<Force, string>> = {
  gentle: 'gently',
  firm: 'firmly',
  hard: 'hard',
};
/** With more of its juice than this, a half plainly wants more work. */
export const PLAINLY_WET = 0.4;

/** A button for each, and two keys that step between them. */
function forceActions(now: Force): Action[] {
  const buttons = FORCES.map((force, index) =>
    action(`force:${force}`, `Press ${FORCE_WORDS[force]}`, `${index + 1}`, [], pressWith(force), {
      whyNot: firstOf(force === now && `You are pressing ${FORCE_WORDS[force]}.`),
    }),
  );
  const stepping = (id: string, label: string, key: string, by: number): Action[] => {
    const force = FORCES[FORCES.indexOf(now) + by];
    return force ? [action(id, label, key, [], pressWith(force), { prominence: 'hidden' })] : [];
  };
  return [
    ...buttons,
    ...stepping('lighter', 'Press more lightly', 'q', -1),
    ...stepping('harder', 'Press harder', 'e', 1),
  ];
}

/** With no glass under the spout, it brings halved fruit from wherever that lies. */
function fetchAction(scene: Scene): Action {
  const fruit = scene.kitchen.items.find(
    (item) => item.slot !== SAUCER && foodOf(item, scene).becomes?.['juice'],
  );
  const carry = { type: 'carry', item: fruit?.id ?? '', to: SAUCER };
  const label = `Fetch the ${fruit ? foodOf(fruit, scene).noun : 'fruit'}`;
  return action('fetchFruit', label, 'b', [], carry, {
    place: 'glassOut',
    brief: 'Fetch fruit',
    prominence: 'main',
    whyNot: firstOf(fruit ? whyNotCarry(fruit, SAUCER, scene) : 'No fruit has been halved.'),
  });
}

function glassAction(juicer: JuicerState, { bases }: JuicerSetup, scene: Scene): Action {
  const glass = glassBeneath(juicer, scene);
  if (!glass) return fetchAction(scene);
  const isWasteful =
    itemsIn(SAUCER, scene).length > 0 &&
    juicer.fruit?.halves.some((half) => wetnessOf(half) > PLAINLY_WET);
  const [base] = itemsOf(bases[glass.portion] ?? '', scene);
  const to = base ? topOf(base) : PLATE;
  const label = base ? `Over the ${foodOf(base, scene).noun}` : 'Glass to the plate';
  return action(
    'glassOut',
    label,
    'b',
    [],
    { type: 'carry', item: glass.id, to },
    {
      brief: base ? 'Sprinkle it' : 'Glass out',
      whyNot: firstOf(whyNotCarry(glass, to, scene)),
      warning: firstOf(isWasteful && 'That bins a half with juice in it.'),
    },
  );
}

export function controls(
  juicer: JuicerState,
  setup: JuicerSetup,
  scene: Scene,
  queued: readonly Command[],
): Controls {
  const { fruit, at } = juicer;
  const force = lastOf<JuicerCommand, 'juicer.force'>(queued, 'juicer.force')?.force;
  const wet = fruit?.halves.map((half) => wetnessOf(half) > PLAINLY_WET) ?? [];
  return {
    actions: [
      ...forceActions(force ?? juicer.force),
      action('swap', 'Other half', 'x', [OTHER_HALF], SWAP, {
        whyNot: whyNotSwap(juicer),
        prominence: mainIf(fruit && !wet[fruit.mounted] && wet.includes(true)),
      }),
      action('clear', 'Clear the strainer', 'c', [], CLEAR, { whyNot: whyNotClear(juicer) }),
      glassAction(juicer, setup, scene),
    ],
    tool: {
      name: 'fruit',
      at,
      hotspot: REAMER,
      gridsPerSecond: 0.8,
      liftedStride: 0.04,
      move: twist,
      press: twist,
    },
  };
}
