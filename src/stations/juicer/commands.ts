import * as v from 'valibot';

import type { Point } from '../../engine/math/geometry.ts';
import { type CommandOf, commandSchema, PLACE } from '../../sim/commands.ts';
import { placeOf } from '../../sim/grid-steps.ts';

/** Halved fruit waits on the saucer, and its glass stands under the spout. */
export const SAUCER = 'juicer.saucer';
export const SPOUT = 'juicer.spout';

export const FORCES = ['gentle', 'firm', 'hard'] as const;
export type Force = (typeof FORCES)[number];

export const COMMANDS = [
  commandSchema('juicer.twist', { ...PLACE, down: v.boolean() }),
  commandSchema('juicer.force', { force: v.picklist(FORCES) }),
  commandSchema('juicer.swap'),
  commandSchema('juicer.clear'),
];
export type JuicerCommand = CommandOf<typeof COMMANDS>;

export const SWAP: JuicerCommand = { type: 'juicer.swap' };
export const CLEAR: JuicerCommand = { type: 'juicer.clear' };

export function twist(at: Point, down: boolean): JuicerCommand {
  return { type: 'juicer.twist', ...placeOf(at), down };
}

export function pressWith(force: Force): JuicerCommand {
  return { type: 'juicer.force', force };
}
