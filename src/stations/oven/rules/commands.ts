import type { CommandFor } from '../../../sim/commands.ts';
import { refuse, type TickContext } from '../../../sim/station.ts';
import { exposeTray, moveTray } from './oven.ts';
import type { OvenSetup, OvenState } from './state.ts';

const DOOR_SHUT = 'The oven door is shut.';
const TRAY_EMPTY = 'The tray is empty.';

function moveDoor(oven: OvenState, open: boolean, context: TickContext): void {
  if (oven.doorOpen === open) return;
  oven.doorOpen = open;
  oven.doorTick = context.tick;
  context.events.push({ kind: open ? 'doorOpened' : 'doorShut' });
}

function slideTray({ tray, doorOpen }: OvenState, inside: boolean, context: TickContext): void {
  if (tray.place === 'onToast') return refuse(context, TRAY_EMPTY);
  if (tray.place !== (inside ? 'bench' : 'oven')) return;
  if (!doorOpen) return refuse(context, DOOR_SHUT);
  moveTray(tray, inside ? 'entering' : 'leaving', context.tick);
  context.events.push({ kind: 'traySlid' });
}

function turnTray(oven: OvenState, setup: OvenSetup, context: TickContext): void {
  const { tray } = oven;
  if (tray.place === 'onToast') return refuse(context, TRAY_EMPTY);
  if (tray.place !== 'bench' && !oven.doorOpen) return refuse(context, DOOR_SHUT);
  tray.turned = !tray.turned;
  tray.turnedTick = context.tick;
  exposeTray(oven, setup, context);
  context.events.push({ kind: 'traySlid' });
}

function topToast({ tray }: OvenState, context: TickContext): void {
  if (tray.place === 'onToast') return refuse(context, TRAY_EMPTY);
  if (tray.place !== 'bench') return refuse(context, 'Take the tray out first.');
  const toast = context.toastOnPlate();
  if (!toast) return refuse(context, 'There is no toast on the plate.');
  toast.slice.topped = true;
  moveTray(tray, 'onToast', context.tick);
  context.events.push({ kind: 'topped' });
}

export function commandOven(
  oven: OvenState,
  setup: OvenSetup,
  command: CommandFor<'oven'>,
  context: TickContext,
): void {
  const { place } = oven.tray;
  switch (command.type) {
    case 'oven.dial':
      if (oven.dial !== command.level) context.events.push({ kind: 'dialTurned' });
      oven.dial = command.level;
      return;
    case 'oven.door':
      if (!command.open && (place === 'entering' || place === 'leaving')) {
        return refuse(context, 'The tray is in the way.');
      }
      return moveDoor(oven, command.open, context);
    case 'oven.tray':
      return slideTray(oven, command.inside, context);
    case 'oven.turn':
      return turnTray(oven, setup, context);
    case 'oven.top':
      return topToast(oven, context);
  }
}
