// The blade, the rake and the torch, as one thing: it moves over a plane, and works while held down.
import { type Blade, type Controls, type HeldTool, heldToolMove } from '../game/controls.ts';
import { type Command, knifeMove } from '../sim/commands.ts';
import type { Mirroring } from '../sim/sources/pattern.ts';
import { distanceBetween, GRID_MIDDLE, type Point } from '../engine/math/geometry.ts';
import { withinGrid } from './grid.ts';

/** A stroke may begin on the rim, this far from the middle. */
const RIM_GRIDS = 0.62;

export interface Tool {
  readonly name: string;
  /** In its plane's grid coordinates, of which `mirrored` says how they lie on screen. */
  readonly at: Point;
  readonly mirrored: Mirroring;
  readonly plane: 'pointOnSlice' | 'pointInPan';
  /** At full tilt of a stick, or under a held key. */
  readonly gridsPerSecond: number;
  /** How far it goes while lifted before the rules are told, in grid widths. */
  readonly liftedStride: number;
  /** The nearest place to this that it can be. */
  reach(at: Point): Point;
  /** Whether a press on this thing, at this place on its plane, is meant for it. */
  isTakenUpAt(hotspot: string | null, at: Point): boolean;
  move(at: Point, down: boolean): Command;
  press(at: Point, down: boolean): Command;
}

function bladeTool({ at, mirrored }: Blade): Tool {
  return {
    name: 'blade',
    at,
    mirrored,
    plane: 'pointOnSlice',
    gridsPerSecond: 1.1,
    // The picture draws the blade at the hand, so only a replay sees the strides.
    liftedStride: 0.1,
    reach: (to) => to,
    isTakenUpAt: () => true,
    move: (to) => knifeMove(to),
    press: (_, down) => ({ type: 'knife.press', down }),
  };
}

function toolOf(heldTool: HeldTool): Tool {
  const move = (at: Point, down: boolean): Command => heldToolMove(heldTool, at, down);
  return {
    name: heldTool.type,
    at: heldTool.at,
    mirrored: { x: false, y: false },
    plane: 'pointInPan',
    gridsPerSecond: 0.6,
    liftedStride: 0.04,
    reach: withinGrid,
    isTakenUpAt: (hotspot, at) =>
      hotspot === heldTool.hotspot || distanceBetween(at, GRID_MIDDLE) <= RIM_GRIDS,
    move,
    press: move,
  };
}

export function toolIn({ blade, heldTool }: Controls): Tool | undefined {
  return blade ? bladeTool(blade) : heldTool && toolOf(heldTool);
}
