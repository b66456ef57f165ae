// Wires the player's devices to the running game.
import { actionAt } from '../game/actions.ts';
import { listenToBlade } from '../input/blade.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import { listenToPointer } from '../input/pointer.ts';
import type { Command } from '../kitchen/commands.ts';
import type { Model } from '../ui/model.ts';
import type { Hotspot } from '../view/stage-types.ts';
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
  const { canvas, session, presenter } = parts;
  const { stage } = presenter;
  const kitchen = {
    controls: () => session.controls,
    send: (command: Command) => session.send(command),
  };
  listenToKeyboard({ ...kitchen, shortcut: (key) => parts.shortcut(key) });
  listenToBlade(canvas, {
    ...kitchen,
    isUsable: (point) => actionAt(session.controls, stage.pick(point)) !== undefined,
    pointOnSlice: (point) => stage.pointOnSlice(point),
    aim: (at) => (presenter.knifeAim = at),
  });
  listenToPointer<Hotspot>(canvas, {
    ...kitchen,
    pick: (point) => stage.pick(point),
    locate: (hotspot) => stage.locate(hotspot),
    pointInPan: (point) => stage.pointInPan(point),
    rummage: (point) => stage.rummage(point),
    hover: (point) => (presenter.pointerAt = point),
  });
}
