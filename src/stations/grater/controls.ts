import { type Action, action, type Controls, firstOf, mainIf } from '../../recipe/controls.ts';
import { whyNotCarry } from '../../sim/items/handling.ts';
import { foodOf, type Item, itemCalled } from '../../sim/items/item.ts';
import { mayHave } from '../../sim/items/portions.ts';
import { baseOf, itemsIn, PLATE } from '../../sim/items/slot.ts';
import type { Scene } from '../../sim/state.ts';
import { gratedFrom, type Held, heldBy, isClogged, isSoft } from './rules/block.ts';
import { isPale, skinOf } from './rules/peel.ts';
import { whyNot } from './rules/rules.ts';
import { BOARD, type GraterSetup, type GraterState, HAND, rub } from './state.ts';

/** The lowest of the stack that the shreds are on or meant for. With no order, the last thing plated. */
export function wantedBelow(
  held: Held | null,
  { bases }: GraterSetup,
  scene: Scene,
): Item | undefined {
  const meant = held?.isBegun ? held.item : itemCalled(bases[held?.item.id ?? ''] ?? '', scene);
  if (meant) return baseOf(meant, scene);
  return scene.setup.isOpen ? itemsIn(PLATE, scene).at(-1) : undefined;
}

/** It brings food under the grater, and takes it away again. */
function fetchAction(held: Held | null, setup: GraterSetup, scene: Scene): Action {
  const [there] = itemsIn(BOARD, scene);
  const item = there ?? wantedBelow(held, setup, scene);
  const to = there ? PLATE : BOARD;
  const noun = item ? foodOf(item, scene).noun : 'food';
  return action(
    there ? 'plateIt' : 'fetch',
    there ? `Plate the ${noun}` : `Fetch the ${noun}`,
    'b',
    [],
    { type: 'carry', item: item?.id ?? '', to },
    {
      place: 'fetch',
      brief: there ? 'Plate it' : 'Fetch food',
      prominence: mainIf(!there && !held?.isBegun),
      whyNot: firstOf(item ? whyNotCarry(item, to, scene) : 'There is nothing to grate it over.'),
    },
  );
}

export function controls(grater: GraterState, setup: GraterSetup, scene: Scene): Controls {
  const held = heldBy(grater, scene);
  const { tuning } = setup;
  const chore = (
    id: 'knock' | 'chill' | 'turn',
    label: string,
    key: string,
    isDue: (now: Held) => boolean,
  ): Action => {
    const type = `grater.${id}` as const;
    const more = { prominence: mainIf(held && isDue(held)), whyNot: whyNot(type, held, scene) };
    return action(id, label, key, [], { type }, more);
  };
  const mayGrate = (isFruit: boolean): boolean =>
    mayHave(scene.setup, (food) => {
      const { shreds } = gratedFrom(food, scene.setup.foods);
      return shreds !== undefined && (shreds.skinStrokes !== undefined) === isFruit;
    });
  const forCheese = [
    chore('knock', 'Knock it clean', 'c', (now) => isClogged(now, tuning)),
    chore('chill', 'Chill the cheese', 'f', (now) => isSoft(now, tuning)),
  ];
  const turn = chore('turn', 'Turn the fruit', 't', (now) => isPale(skinOf(now)));
  const isAtWork = held && [HAND, BOARD].includes(baseOf(held.item, scene).slot);
  const tool = {
    name: 'grater',
    at: grater.at,
    gridsPerSecond: 0.6,
    liftedStride: 0.04,
    move: rub,
    press: rub,
  };
  return {
    actions: [
      fetchAction(held, setup, scene),
      ...(mayGrate(false) ? forCheese : []),
      ...(mayGrate(true) ? [turn] : []),
    ],
    ...(isAtWork && { tool }),
  };
}
