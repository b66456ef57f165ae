import {
  action,
  type Controls,
  dialOf,
  firstOf,
  mainIf,
  slotHotspot,
} from '../../recipe/controls.ts';
import { type Command, lastOf } from '../../sim/commands.ts';
import { mayHave } from '../../sim/items/portions.ts';
import { is } from '../../sim/items/food.ts';
import { whyNotCarry } from '../../sim/items/handling.ts';
import { itemsIn, topOf } from '../../sim/items/slot.ts';
import type { Scene } from '../../sim/state.ts';
import { DOOR_SHUT, isSliding, toastOnPlate, TRAY_INSIDE } from './commands.ts';
import { type OvenCommand, type OvenSetup, type OvenState, TRAY } from './state.ts';

export function controls(
  oven: OvenState,
  setup: OvenSetup,
  scene: Scene,
  queued: readonly Command[],
): Controls {
  const open = lastOf<OvenCommand, 'oven.door'>(queued, 'oven.door')?.open ?? oven.doorOpen;
  const { place } = oven.tray;
  const inside = place === 'oven' || place === 'entering';
  const roast = itemsIn(TRAY, scene);
  const raw = roast.find(({ cooked }) => cooked['roast'] === undefined);
  const waits = !inside && raw !== undefined;
  const tray = slotHotspot(TRAY);
  const sliding = isSliding(oven) && 'The tray is still sliding.';
  const door = action(
    'door',
    open ? 'Shut door' : 'Open door',
    ' ',
    // The tray goes nowhere until the door is open, so a click on it opens the door.
    open ? ['door', 'oven'] : ['door', 'oven', tray],
    { type: 'oven.door', open: !open },
    { prominence: mainIf(inside || (waits && !open)), whyNot: firstOf(sliding) },
  );
  const slide = { type: 'oven.tray', inside: !inside };
  const toast = toastOnPlate(scene);
  const top = action(
    'top',
    'Top the toast',
    'b',
    [],
    { type: 'oven.top' },
    {
      prominence: 'main',
      whyNot: firstOf(
        roast.length === 0 && 'The tray is empty.',
        place !== 'bench' && TRAY_INSIDE,
        !toast && 'There is no toast on the plate.',
        raw && 'That has yet to be roasted.',
        toast && roast[0] && whyNotCarry(roast[0], topOf(toast), scene),
      ),
    },
  );
  const toPoke = roast.filter(({ portion }) => setup.poked.includes(portion));
  const poke = action(
    'poke',
    'Poke',
    'p',
    [],
    { type: 'poke', item: toPoke[0]?.id ?? '' },
    {
      whyNot: firstOf(
        toPoke.length === 0 && 'There is nothing to poke on the tray.',
        place !== 'bench' && !open && DOOR_SHUT,
      ),
    },
  );
  const hasBread = mayHave(scene.setup, (food) => is(food, 'slice'));
  const hasCheese = mayHave(scene.setup, (food) => is(food, 'melts'));
  const isOn = lastOf<OvenCommand, 'oven.topHeat'>(queued, 'oven.topHeat')?.on ?? oven.topHeat;
  const topHeat = action('topHeat', isOn ? 'Top heat off' : 'Top heat on', 'g', [], {
    type: 'oven.topHeat',
    on: !isOn,
  });
  return {
    actions: [
      door,
      action('tray', inside ? 'Tray out' : 'Tray in', 'i', [tray], slide, {
        prominence: mainIf(waits),
        whyNot: firstOf(sliding, !open && DOOR_SHUT),
      }),
      action(
        'turnTray',
        'Turn tray',
        't',
        [],
        { type: 'oven.turn' },
        {
          whyNot: firstOf(sliding, inside && !open && DOOR_SHUT),
        },
      ),
      ...(hasCheese ? [topHeat] : []),
      ...(setup.poked.length > 0 ? [poke] : []),
      ...(hasBread ? [top] : []),
    ],
    dial: dialOf(oven, 'oven.dial', 'ovenDial', queued),
  };
}
