import * as v from 'valibot';

import type { HeatState } from '../../heat/core.ts';
import { type CommandOf, commandSchema } from '../../sim/commands.ts';
import type { Site } from '../../sim/sources/environment.ts';
import type { OutdoorsTuning } from './tuning.ts';

export const LESSONS = ['camping', 'slopes'];

export const COMMANDS = [
  commandSchema('outdoors.windbreak', { up: v.boolean() }),
  commandSchema('outdoors.swapBottle'),
  commandSchema('outdoors.bow'),
  commandSchema('outdoors.light'),
  commandSchema('outdoors.shoo'),
];

export type OutdoorsCommand = CommandOf<typeof COMMANDS>;

/** Below this share of gas the flame turns from blue to yellow. */
export const BOTTLE_LOW = 0.4;

/** How long things take, in ticks. The view animates within these. */
export const OUTDOOR_TICKS = {
  windbreak: 30,
  swap: 60,
  bow: 20,
  relight: 24,
  remark: 180,
} as const;

/** Away → circling → diving → leaving → away. Shooing it sends it straight to leaving. */
export type GullPlace = 'away' | 'circling' | 'diving' | 'leaving';
export const GULL_TICKS: Readonly<Record<GullPlace, number>> = {
  away: 330,
  circling: 180,
  diving: 45,
  leaving: 60,
};

export interface Gull {
  place: GullPlace;
  sinceTick: number;
  bites: number;
  /** The id of the item that it has its eye on, and whether it is leaving with some of that. */
  readonly show: { prey: string | null; fed: boolean };
}

export interface Neighbour {
  /** How far his head is over the fence, 0..1. Smoke brings him. */
  interest: number;
  /** When he last gave a view, and how many he has given. */
  remarkTick: number | null;
  remarks: number;
}

export interface Bottle {
  /** The share of its gas that is left. The spare never runs low. */
  gas: number;
  swapTick: number | null;
}

export interface Drill {
  /** The spindle's tip and the tinder. */
  readonly heat: HeatState;
  strokeTick: number | null;
  /** Once the tinder has caught, the ember keeps. */
  ember: boolean;
  /** Each stroke goes the other way. `warmth` is how far the tinder has come toward catching, 0..1. */
  readonly show: { strokes: number; warmth: number };
}

export interface OutdoorsSetup {
  readonly tuning: OutdoorsTuning;
  /** Indoors there is none, and nothing happens. */
  readonly site: Site | undefined;
}

/** Ticks are those at which a thing last began, or null before it has. A part that the day lacks is null. */
export interface OutdoorsState {
  windbreakUp: boolean;
  /** Whether a strong gust is here or in sight. */
  gustInSight: boolean;
  /** False while the gas is unlit. All the stations that burn it share one supply. */
  alight: boolean;
  readonly bottle: Bottle | null;
  readonly drill: Drill | null;
  readonly gull: Gull | null;
  readonly show: {
    windbreakTick: number | null;
    relightTick: number | null;
    readonly neighbour: Neighbour | null;
  };
}

export interface OutdoorsPercept {
  readonly gustInSight: boolean;
  /** Whether the gas wants lighting and there is something to light it with, and whether it is on. */
  readonly unlit: boolean;
  readonly hissing: boolean;
  /** A flame that has gone yellow, or out, for want of gas. */
  readonly failing: boolean;
  /** Whether there is a bow drill whose tinder has yet to catch. */
  readonly needsEmber: boolean;
  readonly gullOverhead: boolean;
}
