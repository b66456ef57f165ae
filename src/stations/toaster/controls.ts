import {
  action,
  type Action,
  type Controls,
  dialOf,
  firstOf,
  itemHotspot,
  mainIf,
  slotHotspot,
  stockHotspot,
} from '../../recipe/controls.ts';
import { type Command, lastOf } from '../../sim/commands.ts';
import { binnedFor, binningWarning, isUntouched, whyNotHandle } from '../../sim/items/handling.ts';
import { foodOf, itemCalled } from '../../sim/items/item.ts';
import { portionsIn } from '../../sim/items/portions.ts';
import { itemsIn } from '../../sim/items/slot.ts';
import type { Scene } from '../../sim/state.ts';
import { sliceOnPlate } from './commands.ts';
import { isToasting, whyNotToast } from './rules.ts';
import { DIAL, SLOT, type ToasterCommand, type ToasterSetup, type ToasterState } from './state.ts';

export const BODY_HOTSPOT = slotHotspot(SLOT);
const FULL = 'There is a slice in the toaster.';
const POP_IT_FIRST = `${FULL} Pop it first.`;

/** Whether a slice that was ordered has yet to be taken. */
export function isBreadWanted(scene: Scene): boolean {
  return portionsIn(scene).some(
    ({ start, ids }) => start === null && ids.some((id) => !itemCalled(id, scene)),
  );
}

function breadActions(toaster: ToasterState, { board }: ToasterSetup, scene: Scene): Action[] {
  const [inSlot] = itemsIn(SLOT, scene);
  return board.map((bread, index) => {
    const { name } = scene.setup.foods[bread]!;
    const old = binnedFor(bread, scene);
    const label = old ? `New ${name.toLowerCase()} slice` : name;
    const load = { type: 'toaster.load', bread };
    return action(`bread:${bread}`, label, String(index + 1), [stockHotspot(bread)], load, {
      brief: name,
      spare: true,
      whyNot: firstOf(
        isToasting(toaster, scene) && POP_IT_FIRST,
        inSlot && inSlot !== old && FULL,
        inSlot?.food === bread && isUntouched(inSlot) && 'A fresh slice of that is in already.',
        old && whyNotHandle(old, scene),
      ),
      warning: binningWarning(bread, scene),
    });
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
    { prominence: mainIf(slice ?? down) },
  );
}

function plateActions(toaster: ToasterState, scene: Scene): Action[] {
  const slice = sliceOnPlate(toaster, scene);
  const whyNot = firstOf(
    !slice && 'There is no slice on the plate.',
    itemsIn(SLOT, scene).length > 0 && FULL,
    slice && whyNotToast(slice, foodOf(slice, scene), scene),
  );
  const hotspots = slice ? [itemHotspot(slice.id)] : [];
  return [
    action('turn', 'Turn', 't', hotspots, { type: 'toaster.turn' }, { whyNot }),
    action('flip', 'Flip', 'f', [], { type: 'toaster.flip' }, { whyNot }),
    action('putBack', 'Put back', 'b', [BODY_HOTSPOT], { type: 'toaster.putBack' }, { whyNot }),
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
      ...breadActions(toaster, setup, scene),
      leverAction(down ?? toaster.leverDown, scene),
      ...plateActions(toaster, scene),
    ],
    spares: 'Bread',
    dial: dialOf(toaster, 'toaster.dial', 'dial', queued, DIAL),
  };
}
