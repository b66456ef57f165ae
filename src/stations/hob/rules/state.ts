import * as v from 'valibot';

import type { Point } from '../../../engine/math/geometry.ts';
import type { HeatState } from '../../../heat/core.ts';
import type { Task } from '../../../recipe/recipe.ts';
import type { Doneness } from '../../../scoring/cooking.ts';
import { type CommandOf, commandSchema, Id, PLACE, whole } from '../../../sim/commands.ts';
import type { Cues } from '../../../sim/cues.ts';
import { placeOf } from '../../../sim/grid-steps.ts';
import type { Floor } from '../../../sim/items/floor.ts';
import type { Burner } from '../../../sim/sources/burner.ts';
import { FULL_OUTPUT, type SourceProfile } from '../../../sim/sources/source.ts';
import type { Drawn } from '../../../sim/variation.ts';
import type { HobTuning, Knob } from '../tuning.ts';
import type { Medium, Vessel } from '../vessels.ts';

export const BOARD = 'hob.board';
export const PAN = 'hob.pan';
/** A fitting. */
export const SECOND_BURNER = 'second_burner';
export const MOST_HELPINGS = 4;
/** A wok flickers from this shimmer. */
export const PEAK_SHIMMER = 0.8;
/** From this tilt, a pan has to be turned. */
export const NOTICEABLE_TILT = 0.2;
/** A source that loses less than this in a second has to be lifted off. */
export const SLOW_FALL = 1;
/** How far from the middle food is moved, to be clear of its fat. */
export const SIDESTEP_GRIDS = 0.13;
/** How long things take, in ticks. The picture animates within these. */
export const HOB_TICKS = { entering: 24, leaving: 30, baste: 36, wipe: 36 } as const;

export const COMMANDS = [
  commandSchema('hob.dial', { level: whole(0, FULL_OUTPUT) }),
  commandSchema('hob.burner', { number: whole(1, 2) }),
  commandSchema('hob.lift', { up: v.boolean() }),
  commandSchema('hob.turn'),
  commandSchema('hob.swap', { vessel: Id }),
  commandSchema('hob.lid', { on: v.boolean() }),
  commandSchema('hob.glass'),
  commandSchema('hob.butter'),
  commandSchema('hob.wipe'),
  commandSchema('hob.helpings', { count: whole(1, MOST_HELPINGS) }),
  commandSchema('hob.salt'),
  commandSchema('hob.food', { inside: v.boolean() }),
  commandSchema('hob.move', PLACE),
  commandSchema('hob.flip'),
  commandSchema('hob.baste'),
  commandSchema('hob.poke'),
  commandSchema('hob.hand', { ...PLACE, down: v.boolean() }),
];

export type HobCommand = CommandOf<typeof COMMANDS>;

export function handAt(at: Point, down: boolean): HobCommand {
  return { type: 'hob.hand', ...placeOf(at), down };
}

export interface Wanted extends Doneness {
  readonly basted?: boolean;
  readonly salted?: boolean;
  readonly rested?: boolean;
  readonly wokHei?: boolean;
  /** From end to end, which on a slope takes turning the pan. */
  readonly even?: boolean;
  readonly helpings?: number;
  /** Those to hand for it. */
  readonly vessels?: readonly string[];
  readonly glassSeconds?: number;
}

/** A vessel that is to hand, with what it is filled with. */
export interface Pan extends Vessel {
  /** The vessel's own id. */
  readonly model: string;
  readonly medium: Medium;
  /** The share of the medium's depth that its wall holds. */
  readonly held: number;
  readonly floor: Floor;
}

export interface HobTask extends Task<Wanted> {
  /** The ids of the pans that are out for it. */
  readonly pans: readonly string[];
  /** How long its sand glass runs, or zero for none. */
  readonly glassSeconds: number;
}

export interface HobSetup {
  readonly tuning: HobTuning;
  /** With none, the vessel gets the dial at once. */
  readonly source: SourceProfile | null;
  /** By id. The first starts on the hob. A second of one vessel is called `saucepan.deep_fry`. */
  readonly pans: Readonly<Record<string, Pan>>;
  readonly tasks: readonly HobTask[];
  readonly hasButter: boolean;
  readonly knob: Knob & Drawn;
  readonly hasSalt: boolean;
  readonly hasGlass: boolean;
  /** For wiping the pan, where one order follows another into it. */
  readonly hasCloth: boolean;
  readonly hasSecondBurner: boolean;
}

export type ButterStage = keyof HobTuning['butter']['from'];

export interface Butter {
  dose: number;
  stage: ButterStage;
}

/** Fat that has run from the food, at a point of the vessel's grid. */
export interface FatPool {
  at: Point;
  /** Over a flame it catches at 1. */
  amount: number;
  /** The size of the flare there, 0..1. */
  flare: number;
}

/** The hand that works a liquid in the pan. Its points are on that one's grid, as the cook sees it. */
export interface Hand {
  at: Point;
  down: boolean;
  /** Where it was a tick ago. */
  was: Point;
  /** Which way the pan dips, up to a length of 1. It trails the hand. */
  tilt: Point;
}

/** One burner, with its dial and its pan. */
export interface HobState extends Burner {
  /** The id of its pan's slot, if that is not `PAN`. */
  readonly slot?: string;
  /** The surface that holds the heat coming through the vessel, and how often that has been drawn. */
  readonly element: number;
  edition: number;
  dial: number;
  /** The id of the pan on the hob. */
  vessel: string;
  lifted: boolean;
  /** Half a turn about the upright, with the food in it. */
  turned: boolean;
  lidOn: boolean;
  /** The vessel and what it holds. */
  heat: HeatState;
  /** What the food lies in or on, on the dial's scale. */
  level: number;
  /** How a hot pan or hot oil shimmers, and how hard water bubbles or food sizzles, 0..1. */
  shimmer: number;
  bubbling: number;
  /** How far foam has climbed from the liquid toward the rim. At 1 it is going over. */
  foam: number;
  /** The share of the liquid that has boiled over. */
  spilt: number;
  butter: Butter | null;
  basteTick: number | null;
  readonly fat: FatPool;
  /** When the sand glass was last turned, and how long it runs. */
  glass: { readonly tick: number; readonly seconds: number } | null;
  /** The name of the items that last came out. */
  lastOut: string | null;
  /** Once it has been moved. */
  hand?: Hand;
  cues: Cues;
  readonly show: {
    turnTick: number | null;
    breathTick: number | null;
    wipeTick: number | null;
    salted: { item: string; tick: number } | null;
  };
}

/** The whole station. It is its own first burner. */
export interface Cooktop extends HobState {
  readonly second?: HobState;
  /** Whether the dial and the buttons are the second's just now. */
  usesSecond?: boolean;
}

export function panOf({ vessel }: HobState, { pans }: HobSetup): Pan {
  return pans[vessel]!;
}

/** Whether a lid is out. */
export function hasWater({ pans }: HobSetup): boolean {
  return Object.values(pans).some(({ medium }) => medium.touch === 'water');
}

export function hobTaskOf({ step, portion }: Task, { tasks }: HobSetup): HobTask {
  return tasks.find((each) => each.step === step && each.portion === portion)!;
}
