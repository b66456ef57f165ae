import type { Outline, Point } from '../../../engine/math/geometry.ts';
import type { Food } from '../../../sim/cooking.ts';
import type { Slab } from '../../../sim/items/inside.ts';
import type { SourceProfile } from '../../../sim/sources/source.ts';

export interface GrillFood extends Food, Slab {
  readonly name: string;
  /** Which look and which of the judge's lines it has. */
  readonly kind: 'sausage' | 'burger' | 'chop';
  /** One piece, in its own grid's coordinates. */
  readonly outline: Outline;
  /** The width of its grid, as a share of the bed's. */
  readonly size: number;
  /** Half the room that a piece needs on the grate, in the bed's grid widths. */
  readonly room: Point;
  /** How many fit on one side of the grate. */
  readonly most: number;
  /** The browning past which it renders fat. */
  readonly rendersFrom: number;
  /** Fat rendered in a second over fierce coals. A pool of 1 catches. */
  readonly fat: number;
  /** How much of a flake of ash sticks to it, 0..1. */
  readonly ashSticks: number;
  /** The middle is cooked through, and the juice turns golden, from here. */
  readonly throughKelvin: number;
}

export interface GrillSetup {
  /** One with a bed is a charcoal kettle. Any other is a round gas grill, with a burner on the left. */
  readonly source: SourceProfile;
  readonly food: GrillFood;
  readonly pieces: number;
  /** Old fat in the bowl, 0..1, which the heat alone will light. */
  readonly grease: number;
  /** Whether a tea towel has been left by the fire. A spray bottle comes with it. */
  readonly hasTowel: boolean;
}

export function burnsCoals({ source }: GrillSetup): boolean {
  return source.bedSeconds > 0;
}
