import type { HeatState } from '../../../heat/core.ts';

/** Wind blows from the left. From here up a gust is strong, and lifts ash. */
export const STRONG_GUST = 0.45;
/** A gust shows in the grass and the air this long before it arrives. */
export const GUST_SEEN_SECONDS = 2;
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
  /** Whether it is leaving with something. */
  fed: boolean;
  bites: number;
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
  /** Each stroke goes the other way. */
  strokes: number;
  strokeTick: number | null;
  /** How far the tinder has come toward catching, 0..1. Once it has, the ember keeps. */
  warmth: number;
  ember: boolean;
}

/** Ticks are those at which a thing last began, or null before it has. A part that the day lacks is null. */
export interface OutdoorsState {
  windbreakUp: boolean;
  windbreakTick: number | null;
  /** Whether a strong gust is here or in sight. */
  gustInSight: boolean;
  /** False while gas is coming out unlit. Coals and hobs with no flame are always alight. */
  alight: boolean;
  relightTick: number | null;
  flameOuts: number;
  readonly bottle: Bottle | null;
  readonly drill: Drill | null;
  readonly gull: Gull | null;
  readonly neighbour: Neighbour | null;
}
