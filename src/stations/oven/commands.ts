import { refuse } from '../../sim/events.ts';
import { is } from '../../sim/items/food.ts';
import { carry } from '../../sim/items/handling.ts';
import { foodOf, type Item } from '../../sim/items/item.ts';
import { itemsIn, PLATE, topOf } from '../../sim/items/slot.ts';
import { turnDial } from '../../sim/sources/burner.ts';
import type { Scene, TickContext } from '../../sim/state.ts';
import { type OvenCommand, type OvenSetup, type OvenState, TRAY } from './state.ts';

export const DOOR_SHUT = 'The oven door is shut.';
export const TRAY_INSIDE = 'Take the tray out first.';

export function isSliding({ tray }: OvenState): boolean {
  return tray.place === 'entering' || tray.place === 'leaving';
}

export function toastOnPlate(scene: Scene): Item | undefined {
  return itemsIn(PLATE, scene).find((item) => is(foodOf(item, scene), 'slice'));
}

function moveDoor(oven: OvenState, open: boolean, context: TickContext): void {
  if (!open && isSliding(oven)) return refuse(context, 'The tray is in the way.');
  if (oven.doorOpen === open) return;
  oven.doorOpen = open;
  oven.show.doorTick = context.tick;
  context.events.push({ kind: open ? 'doorOpened' : 'doorShut' });
}

function slideTray({ tray, doorOpen }: OvenState, inside: boolean, context: TickContext): void {
  if (tray.place !== (inside ? 'bench' : 'oven')) return;
  if (!doorOpen) return refuse(context, DOOR_SHUT);
  tray.place = inside ? 'entering' : 'leaving';
  tray.sinceTick = context.tick;
  context.events.push({ kind: 'traySlid' });
}

function turnTray(oven: OvenState, context: TickContext): void {
  if (oven.tray.place !== 'bench' && !oven.doorOpen) return refuse(context, DOOR_SHUT);
  oven.tray.turned = !oven.tray.turned;
  oven.show.turnedTick = context.tick;
  oven.edition++;
  context.events.push({ kind: 'traySlid' });
}

function switchTopHeat(oven: OvenState, on: boolean, context: TickContext): void {
  oven.topHeat = on;
  context.events.push({ kind: on ? 'topHeatOn' : 'topHeatOff' });
}

function topToast({ tray }: OvenState, context: TickContext): void {
  const [roast, toast] = [itemsIn(TRAY, context), toastOnPlate(context)];
  if (roast.length === 0) return refuse(context, 'The tray is empty.');
  if (tray.place !== 'bench') return refuse(context, TRAY_INSIDE);
  if (!toast) return refuse(context, 'There is no toast on the plate.');
  if (roast.every((item) => carry(item, topOf(toast), context))) context.kitchen.focus = PLATE;
}

export function obey(
  oven: OvenState,
  _: OvenSetup,
  command: OvenCommand,
  context: TickContext,
): void {
  switch (command.type) {
    case 'oven.dial':
      return turnDial(oven, command.level, context);
    case 'oven.door':
      return moveDoor(oven, command.open, context);
    case 'oven.tray':
      return slideTray(oven, command.inside, context);
    case 'oven.topHeat':
      return switchTopHeat(oven, command.on, context);
    case 'oven.turn':
      return turnTray(oven, context);
    case 'oven.top':
      return topToast(oven, context);
  }
}
