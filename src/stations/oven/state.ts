import type { HeatState } from '../../heat/core.ts';
import { type CommandOf, commandSchema, whole } from '../../sim/commands.ts';
import type { Floor } from '../../sim/items/floor.ts';
import type { Burner } from '../../sim/sources/burner.ts';
import { FULL_OUTPUT, type SourceProfile } from '../../sim/sources/source.ts';
import type { OvenTuning } from './tuning.ts';
import * as v from 'valibot';

export const TRAY = 'oven.tray';
/** Unturned, y = 1 is at the oven's back. */
export const TRAY_FLOOR = { width: 2.3, depth: 1.66, most: 1, round: false } satisfies Floor;
/** How long things take, in ticks. The picture animates within these. */
export const TRAY_TICKS = { travel: 36, turn: 30 } as const;

export const COMMANDS = [
  commandSchema('oven.dial', { level: whole(0, FULL_OUTPUT) }),
  commandSchema('oven.door', { open: v.boolean() }),
  commandSchema('oven.tray', { inside: v.boolean() }),
  commandSchema('oven.topHeat', { on: v.boolean() }),
  commandSchema('oven.turn'),
  commandSchema('oven.top'),
];

export type OvenCommand = CommandOf<typeof COMMANDS>;

/** Bench → entering → oven → leaving → bench. */
export type TrayPlace = 'bench' | 'entering' | 'oven' | 'leaving';

export interface OvenSetup {
  readonly tuning: OvenTuning;
  /** With none, the food gets the dial at once. */
  readonly source: SourceProfile | null;
  /** The name of the items that start on the tray. */
  readonly laidOut: string | undefined;
  /** The names of those whose middles are worth a poke. */
  readonly poked: readonly string[];
  /** The names of those that it is only to warm, in a stack. */
  readonly warmed: readonly string[];
}

export interface OvenState extends Burner {
  /** The surface that holds its heat pattern, and how often that has been drawn or turned under. */
  readonly element: number;
  edition: number;
  /** 0 is off. */
  dial: number;
  doorOpen: boolean;
  /** Whether its heat comes from the element in its roof. It is off until it is first switched. */
  topHeat?: boolean;
  /** Its lining, which trails the source. */
  readonly heat: HeatState;
  readonly tray: {
    place: TrayPlace;
    /** The tick at which it came to `place`. */
    sinceTick: number;
    /** By half a turn, so that y = 0 is at the back. */
    turned: boolean;
  };
  /** The ticks at which these last moved. */
  readonly show: { doorTick: number | null; turnedTick: number | null };
}

export interface OvenPercept {
  readonly dial: number;
  readonly doorOpen: boolean;
  readonly topHeat: boolean;
  readonly trayPlace: TrayPlace;
}
