// Points are in the grid coordinates of the cut face. Juice, pulp and pith are in readings summed over texels.
import type { Picture } from '../../engine/fields/summary.ts';
import type { Point } from '../../engine/math/geometry.ts';
import type { Force } from './commands.ts';
import type { JuicerTuning } from './tuning.ts';

/** Of the flesh of a half, in its grid's widths. */
export const PULP_RADIUS = 0.47;
/** How long a half takes to get onto the reamer. By then its first probe is back. */
export const MOUNTING_TICKS = 30;
export const REAMER = 'reamer';
export const OTHER_HALF = 'otherHalf';

export interface JuicerSetup {
  readonly tuning: JuicerTuning;
  /** By the name of each portion that is to go on another: that other's. */
  readonly bases: Readonly<Record<string, string>>;
}

export interface Pip extends Point {
  /** How much more tearing it takes to free it. */
  hold: number;
}

export interface Half {
  readonly surface: number;
  /** As the probes had them: its juice at first and now, and the pith that has been scraped off. */
  held: number;
  left: number;
  scraped: number;
  /** Those that are still in it. */
  pips: Pip[];
}

/** What is left of an item that has become a glass of its own juice. */
export interface Fruit {
  /** Of that item. */
  readonly id: string;
  readonly seed: number;
  readonly halves: readonly [Half, Half];
  /** Which is on the reamer, and the tick at which it set out for there. */
  mounted: 0 | 1;
  mountedTick: number;
}

export interface Strainer {
  juice: number;
  pulp: number;
  pips: number;
  /** Since a pip last went over. */
  flooded: number;
}

export interface JuicerState {
  fruit: Fruit | null;
  /** Where the hand leans the half, whether it bears down, and how hard. */
  at: Point;
  down: boolean;
  force: Force;
  /** In grid widths: how far the hand has gone that the wrist has yet to follow, and that it has. */
  owed: number;
  twisted: number;
  /** The last tick at which the hand moved or pressed, and the last at which the reamer did anything. */
  movedTick: number;
  reamedTick: number | null;
  /** The share of the juice that runs down the outside just now. */
  tipped: number;
  /** What the probes have found gone from the fruit, and is yet to land. */
  falling: { juice: number; pith: number };
  /** Each is smoothed, in halves a second: juice from the fruit, pith from it, and juice into the glass. */
  flow: number;
  rasp: number;
  stream: number;
  strainer: Strainer;

  /** The last tick at which the strainer ran over. */
  floodTick: number | null;
  /** The size of the puddle, 0..1. */
  readonly show: { puddle: number };
}

export interface JuicerPercept {
  /** The id of the item whose fruit it has. */
  readonly fruit: string | null;
  readonly half: 0 | 1;
  /** The juice left in that half, or null while it is not ready to be pressed. */
  readonly picture: Picture | null;
  readonly force: Force;
  readonly squeaking: boolean;
  readonly dribbling: boolean;
  readonly brimming: boolean;
  readonly clogged: boolean;
  readonly running: boolean;
  /** Of the glass under the spout, 0..1. */
  readonly fullness: number | null;
}
