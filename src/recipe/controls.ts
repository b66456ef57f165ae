// What a player can do at a station just now. Buttons, keys, the pointer and prompts all read this.
import type { Point } from '../engine/math/geometry.ts';
import type { Command } from '../sim/commands.ts';
import type { Mirroring } from '../sim/sources/pattern.ts';
import { FULL_OUTPUT } from '../sim/sources/source.ts';

export interface Action {
  readonly id: string;
  readonly label: string;
  /** As KeyboardEvent.key gives it, in lower case. */
  readonly key: string;
  /** The things in the scene that do this when clicked. */
  readonly hotspots: readonly string[];
  readonly command: Command;
  /** `main` is the likely next step, `spare` is tucked away, and `hidden` has no button. */
  readonly prominence: 'main' | 'plain' | 'spare' | 'hidden';
  /** Whether it goes on while its key is held. */
  readonly repeats?: boolean;
}

export interface Dial {
  readonly level: number;
  readonly min: number;
  readonly max: number;
  /** Of the command that turns it, which has a `level`. */
  readonly type: string;
  readonly hotspot: string;
}

/** How steeply a tool is held, 0..1, and the two marks on its gauge. */
export interface Tilt {
  readonly angle: number;
  readonly yieldAngle: number;
  readonly scrapeAngle: number;
  to(angle: number): Command;
}

/** A blade, a rake or a torch: it follows the hand over its station's plane, and works while held down. */
export interface HeldTool {
  /** "rake". */
  readonly name: string;
  /** In that plane's grid coordinates, of which `mirrored` says how they lie on screen. */
  readonly at: Point;
  readonly mirrored?: Mirroring;
  /** At full tilt of a stick, or under a held key. */
  readonly gridsPerSecond: number;
  /** How far it goes while lifted before the rules are told, in grid widths. */
  readonly liftedStride: number;
  /** It stays within its grid, and is taken up by a press there or on this. Without one it goes anywhere. */
  readonly hotspot?: string;
  readonly tilt?: Tilt;
  move(at: Point, down: boolean): Command;
  press(at: Point, down: boolean): Command;
}

/** Carrying and sliding food, looking about and serving are the kitchen's, and no station offers them. */
export interface Controls {
  readonly actions: readonly Action[];
  /** What the button that opens the spare actions says. */
  readonly spares?: string;
  readonly dial?: Dial;
  readonly tool?: HeldTool;
  /** Whether a drag in the scene stirs whatever is under it. */
  readonly rummaging?: boolean;
  /** The ids of the items that keys and sticks slide. Without this, all that lie on the station's floor. */
  readonly chosen?: readonly string[];
}

export function action(
  id: string,
  label: string,
  key: string,
  hotspots: readonly string[],
  command: Command,
  prominence: Action['prominence'] = 'plain',
): Action {
  return { id, label, key, hotspots, command, prominence };
}

/** As it will stand once the commands that are `queued` have been obeyed. */
export function dialOf(
  { dial }: { readonly dial: number },
  type: string,
  hotspot: string,
  queued: readonly Command[],
  { min, max } = { min: 0, max: FULL_OUTPUT },
): Dial {
  const level = queued.findLast((each) => each.type === type)?.['level'] ?? dial;
  return { level: Number(level), min, max, type, hotspot };
}

// The names by which the picture and the controls know what can be picked up, and where it can go.
export const itemHotspot = (id: string): string => `item:${id}`;
export const stockHotspot = (food: string): string => `stock:${food}`;
export const slotHotspot = (id: string): string => `slot:${id}`;
