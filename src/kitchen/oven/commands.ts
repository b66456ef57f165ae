import type { CommandFor } from '../commands.ts';
import { refuse, type Surroundings } from '../station.ts';
import { exposeTray, moveTray } from './oven.ts';
import type { OvenSetup, OvenState } from './state.ts';

const DOOR_SHUT = 'The oven door is shut.';
const TRAY_EMPTY = 'The tray is empty.';

function moveDoor(oven: OvenState, open: boolean, around: Surroundings): void {
  if (oven.doorOpen === open) return;
  oven.doorOpen = open;
  oven.doorTick = around.tick;
  around.events.push({ kind: open ? 'doorOpened' : 'doorShut' });
}

function slideTray({ tray, doorOpen }: OvenState, inside: boolean, around: Surroundings): void {
  if (tray.place === 'onToast') return refuse(around, TRAY_EMPTY);
  if (tray.place !== (inside ? 'bench' : 'oven')) return;
  if (!doorOpen) return refuse(around, DOOR_SHUT);
  moveTray(tray, inside ? 'entering' : 'leaving', around.tick);
  around.events.push({ kind: 'traySlid' });
}

function turnTray(oven: OvenState, setup: OvenSetup, around: Surroundings): void {
  const { tray } = oven;
  if (tray.place === 'onToast') return refuse(around, TRAY_EMPTY);
  if (tray.place !== 'bench' && !oven.doorOpen) return refuse(around, DOOR_SHUT);
  tray.turned = !tray.turned;
  tray.turnedTick = around.tick;
  exposeTray(oven, setup, around);
  around.events.push({ kind: 'traySlid' });
}

function topToast({ tray }: OvenState, around: Surroundings): void {
  if (tray.place === 'onToast') return refuse(around, TRAY_EMPTY);
  if (tray.place !== 'bench') return refuse(around, 'Take the tray out first.');
  const toast = around.toastOnPlate();
  if (!toast) return refuse(around, 'There is no toast on the plate.');
  toast.slice.topped = true;
  moveTray(tray, 'onToast', around.tick);
  around.events.push({ kind: 'topped' });
}

export function commandOven(
  oven: OvenState,
  setup: OvenSetup,
  command: CommandFor<'oven'>,
  around: Surroundings,
): void {
  const { place } = oven.tray;
  switch (command.type) {
    case 'oven.dial':
      if (oven.dial !== command.level) around.events.push({ kind: 'dialTurned' });
      oven.dial = command.level;
      return;
    case 'oven.door':
      if (!command.open && (place === 'entering' || place === 'leaving')) {
        return refuse(around, 'The tray is in the way.');
      }
      return moveDoor(oven, command.open, around);
    case 'oven.tray':
      return slideTray(oven, command.inside, around);
    case 'oven.turn':
      return turnTray(oven, setup, around);
    case 'oven.top':
      return topToast(oven, around);
  }
}
