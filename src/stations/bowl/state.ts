// Points are in the grid coordinates of the bowl's mouth, with y away from the cook.
import * as v from 'valibot';

import type { Point } from '../../engine/math/geometry.ts';
import type { Task } from '../../recipe/recipe.ts';
import { type CommandOf, commandSchema, PLACE } from '../../sim/commands.ts';
import { placeOf } from '../../sim/grid-steps.ts';
import type { BowlTuning } from './tuning.ts';

/** Where things wait, where an egg is held to be cracked, and the bowl itself. */
export const SIDE = 'bowl.side';
export const RIM = 'bowl.rim';
export const BOWL = 'bowl.bowl';
/** The most items that one mixture makes. */
export const MOST_MADE = 3;
/** How long things take, in ticks. The picture animates within these. */
export const BOWL_TICKS = { tap: 11, open: 30 } as const;

export const COMMANDS = [
  commandSchema('bowl.tap'),
  commandSchema('bowl.open'),
  commandSchema('bowl.pick'),
  commandSchema('bowl.add'),
  commandSchema('bowl.empty'),
  commandSchema('bowl.whisk', { ...PLACE, down: v.boolean() }),
];

export type BowlCommand = CommandOf<typeof COMMANDS>;

export function whiskAt(at: Point, down: boolean): BowlCommand {
  return { type: 'bowl.whisk', ...placeOf(at), down };
}

export interface Wanted {
  /** How many items come of a mixture. */
  readonly makes?: number;
}

export interface BowlSetup {
  readonly tuning: BowlTuning;
  readonly tasks: readonly Task<Wanted>[];
  readonly hasWhisk: boolean;
}

export interface Whisk {
  at: Point;
  down: boolean;
  /** Where it last stirred the bowl, and when. */
  was: Point;
  wasTick: number;
}

export interface BowlState {
  readonly whisk: Whisk;
  /** The surface that holds the streaks of what is in the bowl, from the first stroke until that changes. */
  streaks: number | null;
  readonly show: {
    tapTick: number | null;
    openTick: number | null;
    /** How many shells have been emptied. */
    shells: number;
    /** The last stroke: when, and in grid widths a second. */
    strokeTick: number | null;
    pace: number;
  };
}

export interface BowlPercept {
  /** How far round the egg on the rim its crack runs, where 1 is right round. Null with no egg there. */
  readonly crack: number | null;
  /** The flakes of shell that could be picked out. */
  readonly shell: number;
  /** From 0 to 1, or null while the bowl holds nothing that has been whisked. */
  readonly blended: number | null;
  readonly isSmooth: boolean;
  /** Batter that has been beaten past smooth clings to the whisk. */
  readonly isStretchy: boolean;
}
