import type { HeatState } from '../../../heat/core.ts';
import type { Point } from '../../../engine/math/geometry.ts';
import type { Food } from '../../../sim/cooking.ts';
import type { Cues, Doneness } from '../../../sim/cues.ts';
import type { HeatPattern } from '../../../sim/sources/pattern.ts';
import type { Burner } from '../../../sim/sources/burner.ts';
import type { SourceProfile } from '../../../sim/sources/source.ts';

export const OVEN_DIAL_MAX = 10;

/** How long the tray is on its way, in ticks. The view animates within these. */
export const TRAY_TRAVEL_TICKS = { entering: 36, leaving: 36 } as const;
export const TRAY_TURN_TICKS = 30;
export const TOPPING_TICKS = 60;

/** Bench → entering → oven → leaving → bench, and from the bench onto toast for good. */
export type TrayPlace = keyof typeof TRAY_TRAVEL_TICKS | 'bench' | 'oven' | 'onToast';

/** One round piece, in the tray's grid coordinates (0..1). Unturned, y = 1 is at the oven's back. */
export interface Piece extends Point {
  readonly radius: number;
}

export interface Roast extends Food {
  readonly name: string;
  /** The browning at which the skin blisters. */
  readonly blisterFrom: number;
  /** The browning at which the flesh gives way. */
  readonly collapseFrom: number;
  readonly pieces: readonly Piece[];
}

export interface Tray {
  place: TrayPlace;
  /** The tick at which it came to `place`. */
  sinceTick: number;
  /** Turned half a turn, so that y = 0 is at the back. */
  turned: boolean;
  /** The tick of the last turn, or null before the first. */
  turnedTick: number | null;
  doneness: Doneness;
}

/** The box that the source heats, which is this station's vessel. */
export interface OvenBox {
  readonly pattern: HeatPattern;
  /** Kelvin above the room that the air settles at for each unit of output, with the door shut. */
  readonly kelvinPerOutput: number;
  /** The air's time constant with the door shut. */
  readonly lagSeconds: number;
  /** How many times faster heat leaves with the door open. */
  readonly openDoorLoss: number;
}

export interface OvenSetup {
  readonly box: OvenBox;
  /** With none, the food gets the dial at once. */
  readonly source: SourceProfile | null;
  readonly foodId: string;
  readonly food: Roast;
}

export interface OvenState extends Burner {
  /** The surface of the food on the tray. */
  readonly surface: number;
  /** The surface holding the oven's heat pattern. */
  readonly element: number;
  /** 0 is off. */
  dial: number;
  doorOpen: boolean;
  /** The tick at which the door last moved, or null before it has. */
  doorTick: number | null;
  readonly heat: HeatState;
  readonly tray: Tray;
  cues: Cues;
}
