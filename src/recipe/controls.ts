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
  /** `main` is the likely next step, and `hidden` never has a button. */
  readonly prominence: 'main' | 'plain' | 'hidden';
  /** What its button says, where the label is more than two lines of nine letters. */
  readonly brief?: string;
  /** The name of a button that it takes turns on with another action. Without this, its id. */
  readonly place?: string;
  /** Whether its button is among the first to be folded away. It is the same for a whole cook. */
  readonly spare?: boolean;
  /** Why it cannot be done just now. Its button is dimmed, and says this when it is pressed. */
  readonly whyNot?: string | undefined;
  /** What it would spoil for good. The player is told this, and has to ask again. */
  readonly warning?: string | undefined;
  /** Whether each press steps it on, so that a new label is still the same control. */
  readonly cycles?: boolean;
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

/** How steeply a tool is held, 0..1, and the marks on its gauge. */
export interface Tilt {
  readonly angle: number;
  readonly yieldAngle: number;
  /** From here to the last mark, the tool's own edge cuts what it works on. */
  readonly cutAngle: number;
  readonly scrapeAngle: number;
  /** What it does at this angle: "spreads". */
  readonly does: string;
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
  /** A station lists the same buttons in the same order for a whole cook, so that none moves. */
  readonly actions: readonly Action[];
  /** If the spare actions are one choice, what the button that unfolds them says. */
  readonly spares?: string;
  readonly dial?: Dial;
  readonly tool?: HeldTool;
  /** The tool's tilt, which keeps its place while no tool is held. */
  readonly gauge?: Tilt;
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
  more: Partial<Action> = {},
): Action {
  return { id, label, key, hotspots, command, prominence: 'plain', ...more };
}

export const mainIf = (isNext: unknown): Action['prominence'] => (isNext ? 'main' : 'plain');

/** The first that holds, of reasons that are each written `condition && 'Words.'`. */
export function firstOf(...reasons: (string | false | null | undefined)[]): string | undefined {
  return reasons.find(Boolean) || undefined;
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
