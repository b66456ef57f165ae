import {
  action,
  type Action,
  type Controls,
  dialOf,
  itemHotspot,
  slotHotspot,
  stockHotspot,
} from '../../recipe/controls.ts';
import { type Command, lastOf } from '../../sim/commands.ts';
import { foodOf, itemCalled } from '../../sim/items/item.ts';
import { itemsIn } from '../../sim/items/slot.ts';
import type { Scene } from '../../sim/state.ts';
import { sliceOnPlate } from './commands.ts';
import { isToasting, whyNotToast } from './rules.ts';
import { DIAL, SLOT, type ToasterCommand, type ToasterSetup, type ToasterState } from './state.ts';

export const BODY_HOTSPOT = slotHotspot(SLOT);

/** Whether a slice that was ordered has yet to be taken. */
export function isBreadWanted(scene: Scene): boolean {
  return scene.setup.portions.some(
    ({ start, ids }) => start === null && ids.some((id) => !itemCalled(id, scene)),
  );
}

function breadActions({ board }: ToasterSetup, scene: Scene): Action[] {
  const isWanted = isBreadWanted(scene);
  return board.map((bread, index) => {
    const { name } = scene.setup.foods[bread]!;
    return action(
      `bread:${bread}`,
      isWanted ? name : `New ${name.toLowerCase()} slice`,
      String(index + 1),
      [stockHotspot(bread)],
      { type: 'toaster.load', bread },
      isWanted ? 'plain' : 'spare',
    );
  });
}

function leverAction(down: boolean, scene: Scene): Action {
  const [slice] = itemsIn(SLOT, scene);
  const upLabel = slice ? 'Pop it' : 'Lever up';
  return action(
    'lever',
    down ? upLabel : 'Lever down',
    ' ',
    slice ? ['lever', BODY_HOTSPOT, itemHotspot(slice.id)] : ['lever'],
    { type: 'toaster.lever', down: !down },
    slice || down ? 'main' : 'hidden',
  );
}

function plateActions(toaster: ToasterState, scene: Scene): Action[] {
  const slice = sliceOnPlate(toaster, scene);
  const isFull = itemsIn(SLOT, scene).length > 0;
  if (!slice || isFull || whyNotToast(slice, foodOf(slice, scene), scene)) return [];
  return [
    action('turn', 'Turn', 't', [itemHotspot(slice.id)], { type: 'toaster.turn' }),
    action('flip', 'Flip', 'f', [], { type: 'toaster.flip' }),
    action('putBack', 'Put back', 'b', [BODY_HOTSPOT], { type: 'toaster.putBack' }),
  ];
}

export function controls(
  toaster: ToasterState,
  setup: ToasterSetup,
  scene: Scene,
  queued: readonly Command[],
): Controls {
  const down = lastOf<ToasterCommand, 'toaster.lever'>(queued, 'toaster.lever')?.down;
  return {
    actions: [
      ...(isToasting(toaster, scene) ? [] : breadActions(setup, scene)),
      leverAction(down ?? toaster.leverDown, scene),
      ...plateActions(toaster, scene),
    ],
    spares: 'New slice',
    dial: dialOf(toaster, 'toaster.dial', 'dial', queued, DIAL),
  };
}
