// Wires the player's devices to the running game.
import { effect } from '@preact/signals';

import { guardPresses } from '../input/aims.ts';
import { noticeDevices } from '../input/device.ts';
import { listenToGamepads } from '../input/gamepad.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import type { Player } from '../input/player.ts';
import { listenToPointer, listenToWheel } from '../input/pointer.ts';
import { deviceInUse, keyMap } from '../ui/devices.ts';
import type { Model } from '../ui/model.ts';
import type { Presenter } from './presenter.ts';

export function listenToDevices(
  canvas: HTMLElement,
  player: Player,
  presenter: Presenter,
  model: Model,
): void {
  presenter.player = player;
  noticeDevices(deviceInUse);
  effect(() => void (document.documentElement.dataset.device = deviceInUse.value));
  effect(() => void (keyMap.value = model.settings.value.keys));
  guardPresses(canvas, player, presenter.stage);
  listenToKeyboard(player, keyMap);
  listenToPointer(canvas, player, presenter.stage, (point) => (presenter.pointerAt = point));
  listenToWheel(canvas, player, presenter.stage);
  listenToGamepads(player, deviceInUse, model.strangePad);
}
