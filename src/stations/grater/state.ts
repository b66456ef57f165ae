// Points are in the grid of what lies on the board, as it lies, with y away from the cook.
import * as v from 'valibot';

import type { Picture } from '../../engine/fields/summary.ts';
import type { Point } from '../../engine/math/geometry.ts';
import { type CommandOf, commandSchema, PLACE } from '../../sim/commands.ts';
import { placeOf } from '../../sim/grid-steps.ts';
import type { GraterTuning } from './tuning.ts';

/** For what is to be grated, and for what it is grated over. */
export const HAND = 'grater.hand';
export const BOARD = 'grater.board';
/** Among the `extras` of zest: the skin of the fruit that it came from. */
export const PEEL = 'peel';
/** The places round a fruit, and the wear at which its skin gives way to pith. */
export const FACETS = 6;
export const SKIN_WEAR = 0.5;

export const COMMANDS = [
  commandSchema('grater.rub', { ...PLACE, down: v.boolean() }),
  commandSchema('grater.knock'),
  commandSchema('grater.chill'),
  commandSchema('grater.turn'),
];
export type GraterCommand = CommandOf<typeof COMMANDS>;

export function rub(at: Point, down: boolean): GraterCommand {
  return { type: 'grater.rub', ...placeOf(at), down };
}

export interface GraterSetup {
  readonly tuning: GraterTuning;
  /** By the id of each item that is to be grated, in order: that of the one it is to go on, or null. */
  readonly bases: Readonly<Record<string, string | null>>;
  /** The id of the item that starts in hand. */
  readonly laidOut: string | undefined;
}

/** What is in hand. Once it is begun its item is the shreds, and this is the rest of it. */
export interface Block {
  readonly item: string;
  /** The item's, since a later one can have its id. */
  readonly seed: number;
  kelvin: number;
  /** How far it has been rubbed, in strokes, and how many shreds have come off it. */
  strokes: number;
  shed: number;
  /** The parts of a shred that are about to come off, and to stick. */
  owed: number;
  sticking: number;
  /** The shreds that are smeared over the grater's holes. */
  clog: number;
  /** The tick at which it comes back from the fridge. */
  chilledTick: number;
  /** Of a fruit: how often it has been turned, and the strokes that each place has had. */
  turns: number;
  readonly rasped: number[];
}

export interface GraterState {
  at: Point;
  down: boolean;
  block: Block | null;
  readonly show: { knockTick: number | null };
}

export interface GraterPercept {
  /** How well each part of what is on the board is covered, where 1 is enough. Null with nothing there. */
  readonly cover: Picture | null;
  /** The same for a heap on the bare board. */
  readonly heap: number;
  readonly isSoft: boolean;
  readonly isClogged: boolean;
  readonly isChilling: boolean;
  readonly isUsedUp: boolean;
  /** Of a fruit, where it meets the grater. */
  readonly skin: 'fresh' | 'scuffed' | 'thin' | 'pith' | null;
}
