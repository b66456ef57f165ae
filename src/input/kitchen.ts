import type { Controls } from '../game/controls.ts';
import type { Command } from '../sim/commands.ts';
import type { Point } from '../engine/math/geometry.ts';

/** The kitchen, as a device needs it. */
export interface Kitchen {
  controls(): Controls;
  send(command: Command): void;
}

/** The picture, as a pointer needs it. Points go in as CSS pixels of the canvas. */
export interface Scene {
  pick(point: Point): string | null;
  locate(hotspot: string): Point | null;
  pointOnSlice(point: Point): Point | null;
  pointInPan(point: Point): Point | null;
  /** Null when the hand comes out of the drawer. */
  rummage(point: Point | null): void;
}

/** Commands are whole numbers, so a small move often comes to the same as staying put. */
export function sendIfNew(kitchen: Kitchen, command: Command, last: Command | null): void {
  if (JSON.stringify(command) !== JSON.stringify(last)) kitchen.send(command);
}
