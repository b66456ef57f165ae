import type { Inside } from '../../../sim/items/inside.ts';
import type { HeatState } from '../../../heat/core.ts';
import type { Point } from '../../../engine/math/geometry.ts';
import type { Cues, Doneness } from '../../../sim/cues.ts';
import type { Burner } from '../../../sim/sources/burner.ts';

export const HOB_DIAL_MAX = 10;
export const MOST_HELPINGS = 4;
/** The food's middle stays within this many grid widths of the vessel's. */
export const FURTHEST_FROM_MIDDLE = 0.2;

/** How long things take, in ticks. The view animates within these. */
export const HOB_TICKS = {
  entering: 24,
  leaving: 30,
  flip: 24,
  baste: 36,
  poke: 36,
  swap: 36,
} as const;

/** Board → entering → vessel → leaving → resting, from where it can enter again. */
export type FoodPlace = 'board' | 'entering' | 'vessel' | 'leaving' | 'resting';

export type ButterStage = 'cold' | 'melting' | 'foaming' | 'noisette' | 'burnt';

/** The dose at which each stage begins: the pan's heat on the 0..10 scale, summed over seconds. */
export const BUTTER_STAGE_FROM: Readonly<Record<ButterStage, number>> = {
  cold: 0,
  melting: 6,
  foaming: 33,
  noisette: 75,
  burnt: 90,
};

export interface Butter {
  dose: number;
  stage: ButterStage;
}

/** Fat that has run from the food. Points are in the vessel's grid coordinates. */
export interface FatPool {
  at: Point;
  /** It spits from FAT_SPITS_FROM, and over a flame it catches at 1. */
  amount: number;
  /** The size of the flare there, 0..1. */
  flare: number;
}

export const FAT_SPITS_FROM = 0.65;

/** Ticks are those at which a thing last began, or null before it has. */
export interface FoodState extends Inside {
  place: FoodPlace;
  sinceTick: number;
  /** The middle of its grid, in the vessel's grid coordinates. */
  at: Point;
  /** Whether its back is uppermost. Turned over about its y axis. */
  flipped: boolean;
  flipTick: number | null;
  flips: number;
  basteTick: number | null;
  pokeTick: number | null;
  helpings: number;
  /** Early salt has dissolved, and late salt stays as grains. */
  salt: 'early' | 'late' | null;
  /** What a poke would tell, from 0 raw to 1 well done. */
  firmness: number;
  /** Juice standing on top, 0..1. It sinks back as the food rests. */
  beads: number;
  /** Oil taken up, 0..1. */
  grease: number;
  /** Tosses made at the peak of heat, and bastes with butter at noisette. */
  breaths: number;
  nuttyBastes: number;
  doneness: [front: Doneness, back: Doneness];
}

export interface HobState extends Burner {
  /** The surfaces of the food's front and back. Both use the front's grid coordinates. */
  readonly faces: readonly [front: number, back: number];
  /** The surface holding the heat pattern that comes through the vessel. */
  readonly element: number;
  /** 0 is off. */
  dial: number;
  vessel: string;
  swapTick: number | null;
  lifted: boolean;
  liftTick: number | null;
  /** Half a turn about the upright, with the food in it. */
  turned: boolean;
  turnTick: number | null;
  lidOn: boolean;
  /** The vessel and what it holds. */
  heat: HeatState;
  /** What the food lies in or on, on the 0..10 scale: 3.2 is boiling water and 6.5 frying oil. */
  level: number;
  /** How a hot pan or hot oil shimmers, 0..1. A wok is at its peak from PEAK_SHIMMER. */
  shimmer: number;
  /** How hard the liquid bubbles, or the food sizzles, 0..1. */
  bubbling: number;
  /** How far foam has climbed from the liquid toward the rim. At 1 it is going over. */
  foam: number;
  /** The share of the liquid that has boiled over. */
  spilt: number;
  butter: Butter | null;
  readonly fat: FatPool;
  /** The tick at which the sand glass was last turned, or null. */
  glassTick: number | null;
  readonly food: FoodState;
  cues: Cues;
}

export const PEAK_SHIMMER = 0.8;

export function facesUpperFirst({
  faces: [front, back],
  food,
}: HobState): readonly [upper: number, lower: number] {
  return food.flipped ? [back, front] : [front, back];
}

export function upperFace(hob: HobState): number {
  return facesUpperFirst(hob)[0];
}
