// Wires the player's devices to the running game.
import { effect } from '@preact/signals';

import { noticeDevices } from '../input/device.ts';
import { listenToGamepads } from '../input/gamepad.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import type { Scene } from '../input/kitchen.ts';
import type { Player } from '../input/player.ts';
import { listenToPointer, listenToWheel } from '../input/pointer.ts';
import type { Stage } from '../render/stage-types.ts';
import { deviceInUse, keyMap } from '../ui/devices.ts';
import type { Model } from '../ui/model.ts';
import type { Presenter } from './presenter.ts';

function sceneOf(stage: Stage, canvas: HTMLElement): Scene {
  return {
    pick: (point) => stage.pick(point),
    locate: (hotspot) => stage.locate(hotspot),
    pickSlot: (point, slots) => stage.pickSlot(point, slots),
    pointOnFloor: (slot, point) => stage.pointOnFloor(slot, point),
    pointOn: (point) => stage.pointOn(point),
    rummage: (point) => stage.rummage(point),
    // The canvas has captured the pointer, so the strip hears nothing of it.
    optionAt({ x, y }) {
      const { left, top } = canvas.getBoundingClientRect();
      const button = document
        .elementFromPoint(left + x, top + y)
        ?.closest<HTMLElement>('[data-option]');
      return button ? Number(button.dataset.option) : null;
    },
  };
}

export function listenToDevices(
  canvas: HTMLElement,
  player: Player,
  presenter: Presenter,
  model: Model,
): void {
  const scene = sceneOf(presenter.stage, canvas);
  presenter.player = player;
  noticeDevices(deviceInUse);
  effect(() => void (document.documentElement.dataset.device = deviceInUse.value));
  effect(() => void (keyMap.value = model.settings.value.keys));
  listenToKeyboard(player, keyMap);
  listenToPointer(canvas, player, scene, (point) => (presenter.pointerAt = point));
  listenToWheel(canvas, player, scene);
  listenToGamepads(player, deviceInUse, model.strangePad);
}
