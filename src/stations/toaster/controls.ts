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
import {
  binnedFor,
  binningWarning,
  isUntouched,
  NOT_ORDERED,
  whyNotHandle,
} from '../../sim/items/handling.ts';
import { foodOf, itemCalled } from '../../sim/items/item.ts';
import { portionsIn } from '../../sim/items/portions.ts';
import { itemsIn } from '../../sim/items/slot.ts';
import type { Scene } from '../../sim/state.ts';
import { ownSlices, sliceOnPlate } from './commands.ts';
import { isFull, isToasting, whyNotToast } from './rules.ts';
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

const whyFull = ({ places }: ToasterSetup): string => (places > 1 ? 'The toaster is full.' : FULL);

function breadActions(toaster: ToasterState, setup: ToasterSetup, scene: Scene): Action[] {
  const hasNoBread = scene.kitchen.rail && portionsIn(scene).every(({ start }) => start !== null);
  return setup.board.map((bread, index) => {
    const { name } = scene.setup.foods[bread]!;
    const old = binnedFor(bread, scene);
    const isOldIn = old?.slot === SLOT;
    const label = old ? `New ${name.toLowerCase()} slice` : name;
    const load = { type: 'toaster.load', bread };
    return action(`bread:${bread}`, label, String(index + 1), [stockHotspot(bread)], load, {
      brief: name,
      spare: true,
      whyNot: firstOf(
        hasNoBread && NOT_ORDERED,
        (setup.places === 1 || isOldIn) && isToasting(toaster, scene) && POP_IT_FIRST,
        isFull(setup, scene) && !isOldIn && whyFull(setup),
        isOldIn && old.food === bread && isUntouched(old) && 'A fresh slice of that is in already.',
        old && whyNotHandle(old, scene),
      ),
      warning: binningWarning(bread, scene),
    });
  });
}

function upLabel(scene: Scene): string {
  const [all, own] = [itemsIn(SLOT, scene).length, ownSlices(scene).length];
  if (all === 0) return 'Lever up';
  return all > 1 && (own === 0 || own === all) ? 'Pop them all' : 'Pop it';
}

/** The lever, and in a long toaster a click on each slice that is down. */
function leverActions(down: boolean, { places }: ToasterSetup, scene: Scene): Action[] {
  const ids = itemsIn(SLOT, scene).map(({ id }) => id);
  const singly = places > 1 && down ? ids : [];
  // The body is not the lever there, or a click that missed a slice would pop another.
  const parts = ids.length > singly.length ? [BODY_HOTSPOT, ...ids.map(itemHotspot)] : [];
  return [
    action(
      'lever',
      down ? upLabel(scene) : 'Lever down',
      ' ',
      ['lever', ...parts],
      { type: 'toaster.lever', down: !down },
      { prominence: mainIf(ids.length > 0 || down) },
    ),
    ...singly.map((item) =>
      action(
        `pop:${item}`,
        'Pop this one',
        '',
        [itemHotspot(item)],
        { type: 'toaster.pop', item },
        { prominence: 'hidden' },
      ),
    ),
  ];
}

function plateActions(toaster: ToasterState, setup: ToasterSetup, scene: Scene): Action[] {
  const slice = sliceOnPlate(toaster, scene);
  const whyNot = firstOf(
    !slice && 'There is no slice on the plate.',
    isFull(setup, scene) && whyFull(setup),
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
      ...leverActions(down ?? toaster.leverDown, setup, scene),
      ...plateActions(toaster, setup, scene),
    ],
    spares: 'Bread',
    dial: dialOf(toaster, 'toaster.dial', 'dial', queued, DIAL),
  };
}
