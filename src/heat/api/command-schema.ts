import * as v from 'valibot';
import { AT_LEAST_ZERO, countUpTo, FINITE, NAME } from '../../engine/library/check.ts';
import { PART_ENTRIES } from './options.ts';
import { CONDUCTANCE } from './shape.ts';

/** Keeps a slip of the finger from freezing the page that typed it. */
const MOST_STEPS = 100_000;

const { T, power, area, h, ambient } = PART_ENTRIES;

const COMMANDS = [
  v.strictObject({ kind: v.literal('heat.part.add'), ...PART_ENTRIES }),
  v.strictObject({ kind: v.literal('heat.set'), part: NAME, T, power, area, h, ambient }),
  v.strictObject({ kind: v.literal('heat.add'), part: NAME, joules: FINITE }),
  v.strictObject({ kind: v.literal('heat.join'), a: NAME, b: NAME, G: CONDUCTANCE }),
  v.strictObject({ kind: v.literal('heat.state'), part: v.optional(NAME) }),
  v.strictObject({ kind: v.literal('heat.info') }),
  v.strictObject({
    kind: v.literal('heat.step'),
    dt: AT_LEAST_ZERO,
    steps: v.optional(countUpTo(MOST_STEPS), 1),
  }),
] as const;

export const COMMAND_KINDS = COMMANDS.map((command) => command.entries.kind.literal);

export const COMMAND = v.variant('kind', COMMANDS, (issue) =>
  issue.path ? `must be one of ${COMMAND_KINDS.join(', ')}` : 'must be an object',
);

export type HeatCommand = v.InferInput<typeof COMMAND>;
export type CheckedCommand = v.InferOutput<typeof COMMAND>;
