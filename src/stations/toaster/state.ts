import * as v from 'valibot';

import type { Doneness } from '../../scoring/cooking.ts';
import { type CommandOf, commandSchema, Id, whole } from '../../sim/commands.ts';
import type { Burner } from '../../sim/sources/burner.ts';
import type { SourceProfile } from '../../sim/sources/source.ts';
import type { Drawn, Looks } from '../../sim/variation.ts';
import type { ToasterGear, ToasterTuning } from './tuning.ts';

export const SLOT = 'toaster.slot';
/** A fitting, and the slices that it takes at once. */
export const FOUR_SLOTS = { id: 'four_slots', places: 4 } as const;
export const DIAL = { min: 1, max: 10, start: 6 } as const;
/** How long a slice is on its way, in ticks. The picture animates within these. */
export const TRAVEL_TICKS = { loading: 36, flying: 60 } as const;

export const COMMANDS = [
  commandSchema('toaster.load', { bread: Id }),
  commandSchema('toaster.dial', { level: whole(DIAL.min, DIAL.max) }),
  commandSchema('toaster.lever', { down: v.boolean() }),
  commandSchema('toaster.pop', { item: Id }),
  commandSchema('toaster.turn'),
  commandSchema('toaster.flip'),
  commandSchema('toaster.putBack'),
];

export type ToasterCommand = CommandOf<typeof COMMANDS>;

export interface Toasting extends Doneness {
  /** The ids of the loaves on the board. Without this, only the one that is ordered. */
  readonly board?: readonly string[];
  /** Whether its warmth is judged. Without this, only if there is nothing else to be done. */
  readonly warm?: boolean;
}

export interface ToasterSetup {
  readonly tuning: ToasterTuning;
  readonly gear: ToasterGear & Drawn;
  /** With none, the bread gets the dial at once. */
  readonly source: SourceProfile | null;
  /** The ids of the loaves, in the order in which they lie. */
  readonly board: readonly string[];
  /** How many slices it takes at once. */
  readonly places: number;
  /** Whether the recipe has one task and no more. */
  readonly isAlone: boolean;
}

export interface ToasterPercept {
  /** What shows of how it differs from the usual. */
  readonly looks: Looks;
  readonly places: number;
}

export interface ToasterState extends Burner {
  /** The surfaces that hold the wires' heat patterns, and how often those have been drawn. */
  readonly elements: readonly [near: number, far: number];
  edition: number;
  dial: number;
  leverDown: boolean;
  /** The id of the slice that last came out. */
  lastOut: string | null;
}
