// Points are in the grid coordinates of the food under the torch, with y away from the cook.
import * as v from 'valibot';

import type { Point } from '../../engine/math/geometry.ts';
import type { HeatState } from '../../heat/core.ts';
import { type CommandOf, commandSchema, PLACE } from '../../sim/commands.ts';
import { placeOf } from '../../sim/grid-steps.ts';
import type { Burner } from '../../sim/sources/burner.ts';
import type { SourceProfile } from '../../sim/sources/source.ts';
import type { TorchTuning } from './tuning.ts';

export const STAND = 'torch.stand';
export const COMMANDS = [commandSchema('torch.aim', { ...PLACE, down: v.boolean() })];
export type TorchCommand = CommandOf<typeof COMMANDS>;

export function aim(at: Point, down: boolean): TorchCommand {
  return { type: 'torch.aim', ...placeOf(at), down };
}

export interface TorchSetup {
  readonly tuning: TorchTuning;
  readonly source: SourceProfile;
  /** The id of the item that starts under it. */
  readonly laidOut: string | undefined;
}

export interface TorchState extends Burner {
  /** The surface that holds the flame's pattern, and how often the flame has moved. */
  readonly element: number;
  edition: number;
  /** Where the flame points, and whether the trigger is held. */
  at: Point;
  firing: boolean;
  /** The place that the flame has not yet left, and how long it has played there. */
  lingering: { readonly at: Point; seconds: number };
  /** The glass of whatever is under it. */
  dish: HeatState;
  /** The worst stress in that as a share of its strength, and the part that bears it. */
  strain: number;
  strainedPart: number;
}

export interface TorchPercept {
  readonly glassTicking: boolean;
}
