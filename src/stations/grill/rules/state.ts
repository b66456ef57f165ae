import type { FireState } from '../../../fire/core.ts';
import type { HeatState } from '../../../heat/core.ts';
import type { Point } from '../../../engine/math/geometry.ts';
import type { Cues, Doneness } from '../../../sim/cues.ts';
import type { Inside } from '../../../sim/items/inside.ts';
import type { Burner } from '../../../sim/sources/burner.ts';

// Points are in the bed's grid coordinates: x from left to right, and y from front to back. The
// grate is the circle that fills the grid.

export const GRATE_RADIUS = 0.5;
export const MOST_PIECES = 6;
/** The bed is stepped once in this many ticks, and so is each piece, in a tick of its own. */
export const ROUND_TICKS = MOST_PIECES;
/** The grate's bars run from front to back, with their middles at (bar + 0.5) ÷ GRATE_BARS. */
export const GRATE_BARS = 20;
/** The deepest that coals can be heaped, and so the hottest that the bed can be. */
export const DEEPEST_COALS = 1.7;
/** Half the width of the rake's head, in grid widths. */
export const RAKE_HALF_WIDTH = 0.24;
/** A piece's fat spits from here, and catches at 1. */
export const DRIP_SPITS_FROM = 0.3;
/** How far the grease or the towel has come toward catching when it starts to smoke. */
export const SMOKES_FROM = 0.5;

/** How long things take, in ticks. The view animates within these. */
export const GRILL_TICKS = { carry: 18, flip: 24, pour: 60, fan: 40, spray: 30, lid: 18 } as const;

export const GRATE_SIDES = ['left', 'right'] as const;
export type GrateSide = (typeof GRATE_SIDES)[number];
export const SPRAY_TARGETS = ['coals', 'fat', 'towel'] as const;
export type SprayTarget = (typeof SPRAY_TARGETS)[number];
export type PiecePlace = 'board' | 'grate' | 'plate';

/** Ticks are those at which a thing last began, or null before it has. */
export interface Piece extends Inside {
  /** The surfaces of its front and back. Both use the front's grid coordinates. */
  readonly faces: readonly [front: number, back: number];
  place: PiecePlace;
  /** Its middle, while it is on the grate. */
  at: Point;
  /** Where it last came from, and when. */
  from: { readonly place: PiecePlace; readonly at: Point };
  moveTick: number | null;
  /** Whether its back is uppermost. Turned over about its y axis. */
  flipped: boolean;
  flipTick: number | null;
  /** The mean heat of the bed beneath it, as last probed. */
  heatUnder: number;
  /** Fat pooled beneath it, 0..1, and the flare there, 0..1. */
  drip: number;
  flare: number;
  /** From 0, through beads of pink juice, to 1 when they are golden. */
  juice: number;
  doneness: [front: Doneness, back: Doneness];
}

export interface RakeStop extends Point {
  readonly down: boolean;
}

export interface Rake {
  at: Point;
  down: boolean;
  /** Where the hand has been that the head has not yet. */
  readonly path: RakeStop[];
}

export interface Chimney {
  /** When its paper was lit, and when it was poured. */
  lightTick: number | null;
  pourTick: number | null;
  /** The share of its load that has caught, from the bottom up. */
  caught: number;
}

/** Something by the fire that can catch. */
export interface Kindling {
  /** How far it has come from the air's temperature toward catching, 0..1. */
  warmth: number;
  /** The size of its flames, 0..1. Grease that has had water thrown on it goes up to 2. */
  flame: number;
  /** What is left of it, 0..1. */
  left: number;
}

export interface Towel extends Kindling {
  /** When it was taken out of harm's way. */
  awayTick: number | null;
}

export interface GrillState extends Burner {
  /** The bed's surface. `heat` is the zone, and `spread` the depth of coals. */
  readonly bed: number;
  /** Of a gas grill. 0 is off. */
  dial: number;
  /** Null on a gas grill. */
  readonly chimney: Chimney | null;
  readonly rake: Rake;
  /** The mean heat of the bed's left and right halves, as last probed. */
  zones: [left: number, right: number];
  lidOn: boolean;
  lidTick: number | null;
  fanTick: number | null;
  spray: { readonly tick: number; readonly at: SprayTarget } | null;
  readonly pieces: readonly Piece[];
  /** The piece that the buttons work on, or null for all of them. */
  chosen: number | null;
  readonly fire: FireState;
  /** The towel's temperature, which its node in the fire stands for. */
  readonly cloth: HeatState;
  readonly grease: Kindling;
  readonly towel: Towel | null;
  /** When water last threw the grease fire wider. */
  thrownTick: number | null;
  /** The record: flare-ups, and sprays of water on burning fat. */
  flares: number;
  waterOnFat: number;
  /** How hard the food sizzles, 0..1. */
  sizzle: number;
  cues: Cues;
}

export function sidesUpperFirst({
  faces: [front, back],
  flipped,
}: Piece): readonly [upper: number, lower: number] {
  return flipped ? [back, front] : [front, back];
}

export function hasCoals({ chimney }: GrillState): boolean {
  return chimney !== null && chimney.pourTick !== null;
}
