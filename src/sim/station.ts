import type { Op } from '../engine/fields/ops.ts';
import type { Outline } from '../engine/math/geometry.ts';
import type { Cooking } from './cooking.ts';
import type { KitchenEvent } from './events.ts';
import type { Environment } from './sources/environment.ts';
import type { Slice } from '../stations/toaster/rules/state.ts';

/** What a tick of the rules gives out. Rules never touch a texel: they ask for ops. */
export interface Effects {
  readonly ops: Op[];
  readonly events: KitchenEvent[];
}

export interface ToastOnPlate {
  readonly slice: Slice;
  /** The surface of its upper face. */
  readonly face: number;
  readonly outline: Outline;
}

/** What a station is told of the kitchen around it. */
export interface TickContext extends Effects {
  readonly tick: number;
  readonly seed: number;
  readonly cooking: Cooking;
  readonly env: Environment;
  /** The toaster's slice, wherever it is. */
  readonly slice: Slice | null;
  /** The toast that other stations may work on. */
  toastOnPlate(): ToastOnPlate | null;
}

/** Hands out the next unused surface. */
export type SurfaceAllocator = () => number;

export function refuse(effects: Effects, reason: string): void {
  effects.events.push({ kind: 'refused', reason });
}
