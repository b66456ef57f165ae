// What a player can do at the board, and where food lies there.
import * as v from 'valibot';

import { type CommandOf, commandSchema, Id, whole } from '../../sim/commands.ts';

/** Under the knife. */
export const BLOCK = 'board.block';

/** Across all that the knife can reach. A step is about two thirds of a millimetre. */
export const KNIFE_STEPS = 256;

export const COMMANDS = [
  commandSchema('board.knife', {
    x: whole(0, KNIFE_STEPS),
    y: whole(0, KNIFE_STEPS),
    down: v.boolean(),
  }),
  commandSchema('board.next', { item: v.nullable(Id) }),
  commandSchema('board.wipe'),
];

export type BoardCommand = CommandOf<typeof COMMANDS>;

/** What a step wants. A number of `pieces` comes before a size. */
export interface Chopping {
  /** From one cut to the next. */
  readonly millimetres: number;
  /** Whether it is to be cut both ways. */
  readonly diced: boolean;
  readonly pieces?: number;
}
