import { action, type Controls, dialOf, slotHotspot } from '../../recipe/controls.ts';
import { type Command, lastOf } from '../../sim/commands.ts';
import { itemsIn } from '../../sim/items/slot.ts';
import type { Scene } from '../../sim/state.ts';
import { isSliding, toastOnPlate } from './commands.ts';
import { type OvenCommand, type OvenSetup, type OvenState, TRAY } from './state.ts';

export function controls(
  oven: OvenState,
  _: OvenSetup,
  scene: Scene,
  queued: readonly Command[],
): Controls {
  const open = lastOf<OvenCommand, 'oven.door'>(queued, 'oven.door')?.open ?? oven.doorOpen;
  const inside = oven.tray.place === 'oven';
  const roast = itemsIn(TRAY, scene);
  const waits = !inside && roast.some(({ cooked }) => cooked['roast'] === undefined);
  const tray = slotHotspot(TRAY);
  const door = action(
    'door',
    open ? 'Shut door' : 'Open door',
    ' ',
    // The tray goes nowhere until the door is open, so a click on it opens the door.
    open ? ['door', 'oven'] : ['door', 'oven', tray],
    { type: 'oven.door', open: !open },
    inside || (waits && !open) ? 'main' : 'plain',
  );
  const slideProminence = waits ? 'main' : 'plain';
  const trayActions = [
    action(
      'tray',
      inside ? 'Tray out' : 'Tray in',
      'i',
      [tray],
      { type: 'oven.tray', inside: !inside },
      open ? slideProminence : 'hidden',
    ),
    action('turnTray', 'Turn tray', 't', [], { type: 'oven.turn' }, open ? 'plain' : 'hidden'),
  ];
  const canTop = oven.tray.place === 'bench' && roast.length > 0 && toastOnPlate(scene);
  return {
    actions: [
      door,
      ...(isSliding(oven) ? [] : trayActions),
      ...(canTop
        ? [action('top', 'Top the toast', 'b', [], { type: 'oven.top' }, waits ? 'spare' : 'main')]
        : []),
    ],
    dial: dialOf(oven, 'oven.dial', 'ovenDial', queued),
  };
}
