import * as v from 'valibot';

import { DIAL_MAX, DIAL_MIN } from './toaster/state.ts';

const DialLevel = v.pipe(v.number(), v.integer(), v.minValue(DIAL_MIN), v.maxValue(DIAL_MAX));

/** All that a player, a scripted cook or a replay can do. */
export const CommandSchema = v.variant('type', [
  v.strictObject({ type: v.literal('toaster.load'), bread: v.pipe(v.string(), v.maxLength(40)) }),
  v.strictObject({ type: v.literal('toaster.dial'), level: DialLevel }),
  v.strictObject({ type: v.literal('toaster.lever'), down: v.boolean() }),
  v.strictObject({ type: v.literal('toaster.turn') }),
  v.strictObject({ type: v.literal('toaster.flip') }),
  v.strictObject({ type: v.literal('toaster.putBack') }),
  v.strictObject({ type: v.literal('serve') }),
]);

export type Command = v.InferOutput<typeof CommandSchema>;

export type CommandFor<Station extends string> = Extract<Command, { type: `${Station}.${string}` }>;

export function isFor<Station extends string>(
  station: Station,
  command: Command,
): command is CommandFor<Station> {
  return command.type.startsWith(`${station}.`);
}
