import type { HeatState } from '../../../heat/core.ts';
import type { Cues, Doneness } from '../../../sim/cues.ts';
import type { HeatPattern } from '../../../sim/sources/pattern.ts';
import type { Burner } from '../../../sim/sources/burner.ts';
import type { SourceProfile } from '../../../sim/sources/source.ts';
import type { Bread } from '../../../foods/bread/loaf.ts';
import type { SliceThermals } from './warmth.ts';

export const DIAL_MIN = 1;
export const DIAL_MAX = 10;
export const DIAL_START = 6;

/** How long a slice is on its way, in ticks. The view animates within these. */
export const TRAVEL_TICKS = { loading: 36, flying: 60, returning: 36 } as const;

/** Board → loading → slot → flying → plate → returning → slot. */
export type SlicePlace = keyof typeof TRAVEL_TICKS | 'slot' | 'plate';

export interface Slice {
  readonly bread: string;
  /** Gives this slice its own outline and crumb. */
  readonly seed: number;
  place: SlicePlace;
  /** The tick at which it came to `place`. */
  sinceTick: number;
  /** Turned half a turn in its own plane, dome down. */
  upsideDown: boolean;
  /** Turned over about its vertical axis, so that the back is the face on show. */
  flipped: boolean;
  /** Under a topping, which it can be neither turned nor toasted with. */
  topped: boolean;
  /** With something spread on it, the same holds, but it can still be thrown away. */
  spreadOn: boolean;
  readonly heat: HeatState;
  doneness: Doneness;
}

export interface ToasterGear {
  readonly name: string;
  /** Whether the slice can be seen while it toasts. */
  readonly glassSides: boolean;
  readonly pattern: HeatPattern;
  /** The id of its heat source. */
  readonly source: string;
}

export interface ToasterSetup {
  readonly gear: ToasterGear;
  /** With none, the bread gets the dial at once. */
  readonly source: SourceProfile | null;
  readonly thermals: SliceThermals;
  /** The day starts with the last slice, of the first bread, burnt and cold on the plate. */
  readonly startsBurnt?: boolean;
  /** The breads on the board, by id, in the order in which they lie. */
  readonly breads: Readonly<Record<string, Bread>>;
}

export interface ToasterState extends Burner {
  /** The surfaces of the slice's front and back. Both use the front's grid coordinates. */
  readonly faces: readonly [front: number, back: number];
  /** The surfaces holding the heat patterns of the elements nearer to and further from the cook. */
  readonly elements: readonly [near: number, far: number];
  dial: number;
  leverDown: boolean;
  slice: Slice | null;
  slicesTaken: number;
  cues: Cues;
}

/** The face toward the cook in the slot, and upward on the plate, then the other. */
export function facesShownFirst(
  { faces: [front, back] }: ToasterState,
  slice: Slice,
): readonly [shown: number, hidden: number] {
  return slice.flipped ? [back, front] : [front, back];
}
