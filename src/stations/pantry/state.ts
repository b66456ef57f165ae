import type { Task } from '../../recipe/recipe.ts';
import { type CommandOf, commandSchema, whole } from '../../sim/commands.ts';
import type { Shelf } from './shelves.ts';
import type { TUNING } from './tuning.ts';

export const COUNTER = 'pantry.counter';
export const BIN = 'pantry.bin';
const MOST_SHELVES = 32;

export const COMMANDS = [commandSchema('pantry.shelf', { shelf: whole(0, MOST_SHELVES - 1) })];
export type PantryCommand = CommandOf<typeof COMMANDS>;

export interface PantrySetup {
  readonly tuning: typeof TUNING;
  readonly shelves: readonly Shelf[];
  /** For the judge: the steps that he has recognised on the plate. */
  readonly recognised: readonly Task[];
}

export interface PantryState {
  /** The one that the buttons and the digit keys take from. */
  shelf: number;
  readonly show: { binnedTick: number | null };
}
