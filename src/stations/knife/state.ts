// Points are in the grid coordinates of the slice that is being worked.
import * as v from 'valibot';

import type { Picture } from '../../engine/fields/summary.ts';
import type { Point } from '../../engine/math/geometry.ts';
import { clamp } from '../../engine/math/scalar.ts';
import type { HeatState } from '../../heat/core.ts';
import type { Task } from '../../recipe/recipe.ts';
import { type CommandOf, commandSchema, Id, whole } from '../../sim/commands.ts';
import type { Drawn } from '../../sim/variation.ts';
import type { Spread, SpreadId, Spreading } from './spreads.ts';
import type { KnifeTuning } from './tuning.ts';

/** A command gives the blade's position in this many steps to a grid's width. */
export const POSITION_STEPS = 1024;
/** It can be this many grid widths off the slice. Further out is the same as that far. */
const FURTHEST_GRIDS = 8;
/** A command gives the angle in this many steps from flat to on edge. */
export const ANGLE_STEPS = 100;
/** Past this angle the blade stops spreading and scrapes. */
export const SCRAPE_ANGLE = 0.62;
/** The trip to the jar and back. The blade touches nothing meanwhile. */
export const DIP_TICKS = 36;
/** With less than this share of a dip on it, a blade lays next to nothing. */
export const NEARLY_DRY = 0.1;
/** On one face, and so also the most jars that a recipe has. */
export const MOST_COATS = 3;

const Position = whole(-FURTHEST_GRIDS * POSITION_STEPS, FURTHEST_GRIDS * POSITION_STEPS);

export const COMMANDS = [
  commandSchema('knife.move', { x: Position, y: Position }),
  commandSchema('knife.press', { down: v.boolean() }),
  commandSchema('knife.angle', { steps: whole(0, ANGLE_STEPS) }),
  commandSchema('knife.dip'),
  commandSchema('knife.jar', { spread: Id }),
  commandSchema('knife.slice', { item: Id }),
  commandSchema('knife.drawer', { open: v.boolean() }),
  commandSchema('knife.take', { piece: Id }),
];

export type KnifeCommand = CommandOf<typeof COMMANDS>;

export function knifeMove({ x, y }: Point): KnifeCommand {
  // Adding zero turns -0, which JSON cannot hold, into 0.
  const steps = (grids: number): number =>
    Math.round(clamp(grids, -FURTHEST_GRIDS, FURTHEST_GRIDS) * POSITION_STEPS) + 0;
  return { type: 'knife.move', x: steps(x), y: steps(y) };
}

export function knifeAngle(angle: number): KnifeCommand {
  return { type: 'knife.angle', steps: Math.round(clamp(angle, 0, 1) * ANGLE_STEPS) };
}

export interface Jar extends Spread {
  readonly id: SpreadId;
  /** What is first ordered of it. */
  readonly thickness: number;
}

/** How a slice that starts burnt is burnt. */
export type Burn = KnifeTuning['burnt'];

export interface KnifeSetup {
  readonly tuning: KnifeTuning;
  readonly tasks: readonly Task<Spreading>[];
  /** What is laid out ready, or null on a day when it must be found in the drawer. */
  readonly tool: string | null;
  /** One for each spread, in the order of the steps. */
  readonly jars: readonly (Jar & Drawn<Jar>)[];
  /** The ids of the items that start burnt. */
  readonly burnt: readonly string[];
  readonly burn: Burn & Drawn<Burn>;
}

/**
 * What the blade is doing to the toast, or would do if it moved. It is `tearing` when a spread will
 * not flow, `cutting` when its own edge is too much for the crumb, and `gliding` when it has no spread.
 */
export type BladeWork = 'gliding' | 'tearing' | 'spreading' | 'cutting' | 'scraping';

/** How one spread on one slice last looked. */
export interface CoatLook {
  /** The slice's seed, and the spread's id. */
  readonly seed: number;
  readonly of: string;
  /** The share of the face that is not bare, and how thick it lies there. */
  readonly covered: number;
  readonly thickness: number;
  /** Whether some bite plainly has no rind, of a spread that has any. */
  readonly lacksRind: boolean;
}

export interface Rind {
  onBlade: number;
  /** The part of a bit that the blade has yet to drop, and the part that has yet to survive. */
  owed: number;
  reprieve: number;
  /** How many have ever been dropped. */
  dropped: number;
}

/** What has run off one slice of one spread, in that slice's grid coordinates. */
export interface Spill {
  /** The slice's. Another from the stock takes its id, and has a seed of its own. */
  readonly seed: number;
  readonly of: string;
  readonly surface: number;
}

export interface KnifeState {
  /** The surface that holds the blade's ledger. Its load is all from the present jar. */
  readonly blade: number;
  /** Another ledger, all waste: whatever is scraped up of any other spread is wiped off on it. */
  readonly cloth: number;
  /** The surface that levelling writes to before it is settled, once anything can run. */
  scratch: number | null;
  spills: Spill[];
  /** The piece in hand. */
  tool: string | null;
  drawerOpen: boolean;
  /** The id of the slice that was last chosen, worked or brought. */
  slice: string | null;
  /** Which of the jars the blade was last dipped in, and goes back to. */
  jar: number;
  /** Whether the blade has touched that spread since it was last wiped. */
  smeared: boolean;
  /** Whether any coat has been begun since the washing up. */
  hasLaid: boolean;
  /** 0 flat, 1 on edge. */
  angle: number;
  /** The middle of the blade, and a unit vector along its last movement. */
  at: Point;
  heading: Point;
  down: boolean;
  /** Texels travelled since the last dab. */
  sinceDab: number;
  strokes: number;
  /** The tick at which the last dip began, or null before the first. */
  dipTick: number | null;
  /** All that has been taken from the jars since the washing up, in readings summed over texels. */
  dipped: number;
  /** The share of a dip that the probes last saw on the blade. */
  load: number;
  /** The angle at which the spread now flows under this tool. Above 1 where none will do. */
  yieldAngle: number;
  /** The angle from which this tool's edge cuts the crumb, whatever it is spreading. */
  cutAngle: number;
  rind: Rind;
  /** A part for each jar. */
  readonly heat: HeatState;
  readonly show: {
    /** The tick at which the drawer last moved. */
    drawerTick: number | null;
    /** Texels of toast crossed so far in this tick, and in a second, smoothed. */
    crossed: number;
    speed: number;
    /** How charred the toast under the blade last looked, 0..1. */
    charUnder: number;
    coats: CoatLook[];
  };
}

export interface KnifePercept {
  readonly tool: string | null;
  /** The id of the slice under the blade, and of the spread that the blade goes back to. */
  readonly slice: string | null;
  readonly spread: string | null;
  /** How often the blade has touched down, and whether it is down now. */
  readonly strokes: number;
  readonly down: boolean;
  /** Whether it is away at the jar, and how much of a dip is on it. */
  readonly dipping: boolean;
  readonly load: number;
  /** The gauge's yellow mark, and its red. */
  readonly yieldAngle: number;
  readonly scrapeAngle: number;
  /** How much of that slice is black. */
  readonly char: number;
  /** What the blade is heard doing, or null while it is still. */
  readonly heard: BladeWork | null;
  /** How thick that spread lies on that slice, melted in or not, and where its rind is. */
  readonly picture: Picture | null;
  readonly rind: readonly Point[];
}
