import type { Load, Option } from '../game/carrying.ts';
import type { KitchenControls } from '../game/controls.ts';
import type { Command } from '../sim/commands.ts';
import type { Point } from '../engine/math/geometry.ts';
import { clamp } from '../engine/math/scalar.ts';

/** The kitchen, as a device needs it. */
export interface Kitchen {
  controls(): KitchenControls;
  optionsFor(load: Load): Option[];
  /** Which option of the strip is over a point of the canvas. */
  optionAt(point: Point): number | null;
  send(command: Command): void;
  /** Tells the player why not, for a few seconds or until that no longer `holds`. */
  say(text: string, holds: () => boolean): void;
  said(): string;
  /** An event's time, with any that a stepped clock has passed over. */
  clockMs(timeStamp: number): number;
}

/** The picture, as a pointer needs it. Points go in as CSS pixels of the canvas. */
export interface Scene {
  pick(point: Point): string | null;
  locate(hotspot: string): Point | null;
  pickSlot(point: Point, slots: readonly string[]): string | null;
  pointOnFloor(slot: string, point: Point): Point | null;
  /** On the plane of the tool in hand. */
  pointOn(point: Point): Point | null;
  /** Null when the hand comes out of the drawer. */
  rummage(point: Point | null): void;
  holdStill(isHeld: boolean): void;
}

/** What a press on the scene goes on to do as it moves and ends. */
export interface Gesture {
  move(point: Point): void;
  /** `released` is false when the pointer was lost instead, which is not a click. */
  end(released: boolean): void;
}

export function withinGrid({ x, y }: Point): Point {
  return { x: clamp(x, 0, 1), y: clamp(y, 0, 1) };
}

/** Commands are whole numbers, so a small move often comes to the same as staying put. */
export function sendIfNew(kitchen: Kitchen, command: Command, last: Command | null): void {
  if (JSON.stringify(command) !== JSON.stringify(last)) kitchen.send(command);
}
