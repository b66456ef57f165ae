// Wires the player's devices to the running game.
import { effect } from '@preact/signals';

import { noticeDevices } from '../input/device.ts';
import { listenToGamepads } from '../input/gamepad.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import { Player } from '../input/player.ts';
import { listenToPointer, listenToWheel } from '../input/pointer.ts';
import { deviceInUse, keyMap } from '../ui/devices.ts';
import type { Model } from '../ui/model.ts';
import type { Presenter } from './presenter.ts';
import type { Session } from './session.ts';

export interface DeviceParts {
  readonly canvas: HTMLCanvasElement;
  readonly session: Session;
  readonly presenter: Presenter;
  readonly model: Model;
  /** Keys that work the game and not the kitchen. True when the key was used. */
  shortcut(key: string): boolean;
}

export function listenToDevices(parts: DeviceParts): void {
  const { canvas, session, presenter, model } = parts;
  const player = new Player(
    { controls: () => session.controls, send: (command) => session.send(command) },
    (role) => parts.shortcut(role),
  );
  presenter.player = player;
  noticeDevices(deviceInUse);
  effect(() => void (document.documentElement.dataset.device = deviceInUse.value));
  effect(() => void (keyMap.value = model.settings.value.keys));
  listenToKeyboard(player, keyMap);
  listenToPointer(canvas, player, presenter.stage, (point) => (presenter.pointerAt = point));
  listenToWheel(canvas, player, presenter.stage);
  listenToGamepads(player, deviceInUse, model.strangePad);
}
