import type { HeatState } from '../../../heat/core.ts';
import type { Point } from '../../../engine/math/geometry.ts';
import type { Food } from '../../../sim/cooking.ts';
import type { Cues, Doneness } from '../../../sim/cues.ts';
import type { Burner } from '../../../sim/sources/burner.ts';
import type { SourceProfile } from '../../../sim/sources/source.ts';

// Points are in the sugar's grid coordinates, with y away from the cook.

/** The sugar is a disc about the middle of its grid, and the glass rim lies just outside it. */
export const SUGAR_RADIUS = 0.46;
/** The rim's parts, anticlockwise from the right. The dish's floor is one more part, after them. */
export const RIM_PARTS = 8;
/** The share of its strength at which the glass starts to tick. */
export const GLASS_TICKS_FROM = 0.55;

export interface TorchSetup {
  readonly source: SourceProfile;
  /** Its dryness is how far it has melted. */
  readonly food: Food & { readonly name: string };
  /** Of the flame's hot spot, in grid widths. */
  readonly flameRadius: number;
  /** What the full flame puts into a part of the dish that it plays on. */
  readonly dishWatts: number;
}

export interface TorchState extends Burner {
  readonly sugar: number;
  /** The surface holding the flame's pattern. */
  readonly element: number;
  /** Where the flame points, and whether the trigger is held. */
  at: Point;
  firing: boolean;
  /** How often it has been lit. */
  bursts: number;
  readonly dish: HeatState;
  /** The worst stress in the glass as a share of its strength, and the part that bears it. */
  strain: number;
  strainedPart: number;
  crack: { readonly tick: number; readonly part: number; readonly megapascals: number } | null;
  doneness: Doneness;
  cues: Cues;
}
