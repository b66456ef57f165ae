import type { Op } from '../fields/ops.ts';
import type { Picture } from '../fields/summary.ts';
import type { Cooking } from './cooking.ts';
import type { Doneness } from './cues.ts';
import type { KitchenEvent } from './events.ts';
import type { Environment } from './sources/environment.ts';
import type { Slice } from './toaster/state.ts';

/** What a tick of the rules gives out. Rules never touch a texel: they ask for ops. */
export interface Effects {
  readonly ops: Op[];
  readonly events: KitchenEvent[];
}

/** What a station is told of the kitchen around it. */
export interface Surroundings extends Effects {
  readonly tick: number;
  readonly seed: number;
  readonly cooking: Cooking;
  readonly env: Environment;
  /** The toast that other stations may work on. */
  readonly sliceOnPlate: Slice | null;
}

/** Hands out the next unused surface. */
export type SurfaceAllocator = () => number;

/** A food surface to be probed. Only one on show gets a picture. */
export interface Watch {
  readonly surface: number;
  readonly onShow: boolean;
}

export interface Reading {
  readonly doneness: Doneness;
  readonly picture: Picture | null;
}

/** By surface. */
export type Readings = Readonly<Record<number, Reading>>;

export function refuse(effects: Effects, reason: string): void {
  effects.events.push({ kind: 'refused', reason });
}
