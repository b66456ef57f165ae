import * as v from 'valibot';

import type { Point } from '../../engine/math/geometry.ts';
import type { FireState } from '../../fire/core.ts';
import type { HeatState } from '../../heat/core.ts';
import type { Doneness } from '../../scoring/cooking.ts';
import { type CommandOf, commandSchema, PLACE, whole } from '../../sim/commands.ts';
import type { Floor } from '../../sim/items/floor.ts';
import type { Burner } from '../../sim/sources/burner.ts';
import { FULL_OUTPUT, type SourceProfile } from '../../sim/sources/source.ts';
import { KITCHEN_SURFACES } from '../../sim/surfaces.ts';
import type { Drawn } from '../../sim/variation.ts';
import type { Fuel, GrillTuning } from './tuning.ts';

// Points are in the bed's grid coordinates: x from left to right, and y from front to back. The
// grate is the circle that fills the grid.

export const BOARD = 'grill.board';
export const GRATE = 'grill.grate';
export const GRATE_RADIUS = 0.5;
/** The bed is stepped once in this many ticks, and so is each item, in a tick of its own. */
export const ROUND_TICKS = 6;
/** The grate's bars run from front to back, with their middles at (bar + 0.5) ÷ GRATE_BARS. */
export const GRATE_BARS = 20;
/** An item that is moved keeps the same phase with the bars, so its marks stay sharp. */
export const GRATE_FLOOR = {
  width: 3.7,
  most: 0.45,
  round: true,
  steps: { x: GRATE_BARS, y: 100 },
  entry: { x: 0.25, y: 0.5 },
} satisfies Floor;
/** The deepest that coals can be heaped, and so the hottest that the bed can be. */
export const DEEPEST_COALS = 1.7;
/** Half the width of the rake's head, in grid widths. */
export const RAKE_HALF_WIDTH = 0.24;
/** Three strokes of the rake, along these rows, cover the bowl. */
export const RAKED_ROWS = [0.5, 0.14, 0.86] as const;
/** A piece's fat spits from here, and catches at 1. */
export const DRIP_SPITS_FROM = 0.3;
/** How far the grease or the towel has come toward catching when it starts to smoke. */
export const SMOKES_FROM = 0.5;

/** How long things take, in ticks. The view animates within these. */
export const GRILL_TICKS = { carry: 18, pour: 60, fan: 40, spray: 30, lid: 18 } as const;

export const GRATE_SIDES = ['left', 'right'] as const;
export type GrateSide = (typeof GRATE_SIDES)[number];
const SPRAY_TARGETS = ['coals', 'fat', 'towel'] as const;
export type SprayTarget = (typeof SPRAY_TARGETS)[number];

/** It counts the items that the grill has to do with. Null is all of them. */
const Piece = whole(0, KITCHEN_SURFACES / 2 - 1);
const PieceOrAll = v.nullable(Piece);

export const COMMANDS = [
  commandSchema('grill.light'),
  commandSchema('grill.pour'),
  commandSchema('grill.rake', { ...PLACE, down: v.boolean() }),
  commandSchema('grill.fan'),
  commandSchema('grill.dial', { level: whole(0, FULL_OUTPUT) }),
  commandSchema('grill.lid', { on: v.boolean() }),
  commandSchema('grill.choose', { piece: PieceOrAll }),
  commandSchema('grill.move', { piece: Piece, ...PLACE }),
  commandSchema('grill.side', { piece: PieceOrAll, side: v.picklist(GRATE_SIDES) }),
  commandSchema('grill.flip', { piece: PieceOrAll }),
  commandSchema('grill.take', { piece: PieceOrAll }),
  commandSchema('grill.spray', { at: v.picklist(SPRAY_TARGETS) }),
  commandSchema('grill.towel'),
];

export type GrillCommand = CommandOf<typeof COMMANDS>;

export interface Grilling extends Doneness {
  /** Whether the bowl is full of old fat, and a tea towel has been left beside it. */
  readonly greasy?: boolean;
}

export interface GrillSetup {
  readonly tuning: GrillTuning;
  /** One with a bed is a charcoal kettle. Any other is a round gas grill, with a burner on the left. */
  readonly source: SourceProfile;
  readonly fuel: Fuel & Drawn<Fuel>;
  /** The names of the items that are to be grilled. */
  readonly portions: readonly string[];
  /** With the old fat, which the heat alone will light, come a tea towel and a spray bottle. */
  readonly greasy: boolean;
}

/** The part of the grate under one item. An item that is moved leaves its fat behind. */
export interface Spot {
  readonly item: string;
  /** The mean heat of the bed there, as last probed. */
  heat: number;
  /** Fat that has pooled there, 0..1, and its flare, 0..1. */
  drip: number;
  flare: number;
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

/** Ticks are those at which a thing last began, or null before it has. */
export interface GrillState extends Burner {
  /** Its surface. */
  readonly bed: number;
  /** Of a gas grill. 0 is off. */
  dial: number;
  /** Null on a gas grill. */
  readonly chimney: Chimney | null;
  readonly rake: Rake;
  /** The mean heat of the bed's left and right halves, as last probed. */
  zones: [left: number, right: number];
  /** The heat of each of RAKED_ROWS, clear of the middle, on either side. */
  rows: Record<GrateSide, number[]>;
  lidOn: boolean;
  fanTick: number | null;
  spray: { readonly tick: number; readonly at: SprayTarget } | null;
  spots: Spot[];
  /** The id of the item that the buttons work on, or null for all of them. */
  chosen: string | null;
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
  readonly show: {
    lidTick: number | null;
  };
}

export interface GrillPercept {
  /** How far up the chimney the coals have caught. Null with no chimney, or once it is poured. */
  readonly caught: number | null;
  /** How brightly the hotter half of the coals glows, about 0..1. Null without any. */
  readonly glow: number | null;
  /** How high the gas burns, on the dial's scale. */
  readonly flame: number;
  readonly raking: boolean;
  readonly lidOn: boolean;
  /** In the order in which commands count them. One that is not on the grate has no side. */
  readonly pieces: readonly {
    readonly id: string;
    readonly side: GrateSide | null;
    readonly fat: FireSign;
    /** Whether the buttons for "all" work on it. */
    readonly inHand: boolean;
  }[];
  readonly grease: FireSign;
  /** Null when there is none by the fire. */
  readonly towel: FireSign | null;
}

/** A warning is smoke, or fat that spits. */
export type FireSign = 'quiet' | 'warning' | 'alight';

export function burnsCoals({ source }: Pick<GrillSetup, 'source'>): boolean {
  return source.bedSeconds > 0;
}

export function hasCoals({ chimney }: GrillState): boolean {
  return chimney !== null && chimney.pourTick !== null;
}
