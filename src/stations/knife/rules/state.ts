import type { HeatState, MaterialName } from '../../../heat/core.ts';
import type { Point } from '../../../engine/math/geometry.ts';
import type { Curve } from '../../../engine/math/curve.ts';
import type { Cues } from '../../../sim/cues.ts';

/** A command gives the blade's position in this many steps to a grid's width. */
export const POSITION_STEPS = 1024;
/** It can be this many grid widths off the slice. Further out is the same as that far. */
export const FURTHEST_GRIDS = 8;
/** A command gives the angle in this many steps from flat to on edge. */
export const ANGLE_STEPS = 100;
/** Past this angle the blade stops spreading and scrapes. */
export const SCRAPE_ANGLE = 0.62;
/** The trip to the jar and back. The blade touches nothing meanwhile. */
export const DIP_TICKS = 36;

export interface Cutlery {
  readonly name: string;
  /** Half the width of its stroke, in texels. */
  readonly reachTexels: number;
  /** Pressure against a butter knife's. A narrow blade presses harder. */
  readonly pressure: number;
  /** How readily it cuts crumb, against a butter knife. */
  readonly edge: number;
  /** One dip, as the share of the grid that it would cover at a thickness of 1. */
  readonly load: number;
  /** How deep the furrows that it leaves are, 0..1. */
  readonly furrows: number;
}

export interface Spread {
  readonly name: string;
  /** Which look and which of the judge's lines it has: the three butters share one. */
  readonly kind: string;
  readonly material: MaterialName;
  readonly startKelvin: number;
  /** The pressure that it flows at on cold toast, by its own temperature in kelvin. */
  readonly yieldByKelvin: Curve;
  /** How freely it levels itself, 0..1. */
  readonly runniness: number;
  /** The thickness that clings and will not run. */
  readonly film: number;
  /** How much can melt into warm toast, as a thickness. */
  readonly soak: number;
  /** Bits of rind in a dip. */
  readonly rind: number;
}

/** A bit of rind, in the slice's grid coordinates. */
export interface RindBit extends Point {
  /** Gives it a shape and a lie of its own. */
  readonly seed: number;
}

export interface Rind {
  onBlade: number;
  /** The part of a bit that the blade has yet to drop, and the part that has yet to survive. */
  owed: number;
  reprieve: number;
  /** How many have ever been dropped. */
  dropped: number;
  bits: RindBit[];
}

/** What the blade is doing to the toast, or would do if it moved. */
export type BladeWork = 'spreading' | 'tearing' | 'scraping';

export interface KnifeSetup {
  /** All that is in the drawer, by id. */
  readonly cutlery: Readonly<Record<string, Cutlery>>;
  /** What is laid out ready, or null on a day when it must be found in the drawer. */
  readonly tool: string | null;
  /** Null on a day that is all scraping. */
  readonly spread: Spread | null;
  readonly handling: Handling;
}

/** How a blade's angle becomes what it does. Rates are for each dab at the middle of the blade. */
export interface Handling {
  /** A butter knife's pressure lying flat, and what it gains by standing on edge. */
  readonly flatPressure: number;
  readonly anglePressure: number;
  /** The share of its yield that a spread keeps, by the toast's temperature in kelvin. */
  readonly yieldByToastKelvin: Curve;
  /** The thickness that a flat blade leaves, and the angle at which it would leave none. */
  readonly flatThickness: number;
  readonly bareAngle: number;
  /** The share of the way to that thickness gained in a dab, above yield and below it. */
  readonly flow: number;
  readonly drag: number;
  /** Damage for each unit of pressure short of the yield. */
  readonly tear: number;
  /** The pressure × edge that crumb bears while being spread, and the damage for each unit over it. */
  readonly crumbStrength: number;
  readonly crush: number;
  /** Browning lifted, just past the scraping angle and fully on edge. */
  readonly gentleLift: number;
  readonly fierceLift: number;
  /** The browning that scraping stops at, in the same two cases. */
  readonly gentleFloor: number;
  readonly fierceFloor: number;
  /** Damage to pale crumb from a butter knife fully on edge. */
  readonly gouge: number;
  /** A blade sheds all its rind, at its present rate, in this many texels. */
  readonly rindTexels: number;
  /** The share of scraped rind that stays on the blade. */
  readonly rindSurvival: number;
}

export interface KnifeState {
  /** The surface that holds the blade's ledger. Its load is the spread at texel (0, 0). */
  readonly blade: number;
  /** The surface that holds what has run off, in the slice's grid coordinates. */
  readonly plate: number;
  /** The surface that levelling writes to before it is settled. */
  readonly scratch: number;
  /** The piece in hand. */
  tool: string | null;
  drawerOpen: boolean;
  /** The tick at which the drawer last moved, or null before it has. */
  drawerTick: number | null;
  /** 0 flat, 1 on edge. */
  angle: number;
  /** The middle of the blade, in the slice's grid coordinates. */
  at: Point;
  /** A unit vector along the last movement. */
  heading: Point;
  down: boolean;
  /** Texels travelled since the last dab. */
  sinceDab: number;
  strokes: number;
  /** The tick at which the last dip began, or null before the first. */
  dipTick: number | null;
  /** All the spread taken from the jar for this slice, in readings summed over texels. */
  dipped: number;
  /** The share of a dip that the probes last saw on the blade. */
  load: number;
  /** The angle at which the spread now flows under this tool. Above 1 where none will do. */
  yieldAngle: number;
  work: BladeWork;
  /** Texels dabbed over so far in this tick. */
  crossed: number;
  /** Texels of toast crossed in a second, smoothed. */
  speed: number;
  /** How charred the toast under the blade last looked, 0..1. */
  charUnder: number;
  /** The seed of the slice that the ledger, the plate and the rind belong to. */
  sliceSeed: number | null;
  readonly rind: Rind;
  /** The spread in its jar. */
  readonly heat: HeatState;
  readonly cues: Cues;
}
