import * as v from 'valibot';

import { OVEN_DIAL_MAX } from './oven/state.ts';
import { STATION_NAMES } from './state.ts';
import { DIAL_MAX, DIAL_MIN } from './toaster/state.ts';

function whole(lowest: number, highest: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(lowest), v.maxValue(highest));
}

/** All that a player, a scripted cook or a replay can do. */
export const CommandSchema = v.variant('type', [
  v.strictObject({ type: v.literal('toaster.load'), bread: v.pipe(v.string(), v.maxLength(40)) }),
  v.strictObject({ type: v.literal('toaster.dial'), level: whole(DIAL_MIN, DIAL_MAX) }),
  v.strictObject({ type: v.literal('toaster.lever'), down: v.boolean() }),
  v.strictObject({ type: v.literal('toaster.turn') }),
  v.strictObject({ type: v.literal('toaster.flip') }),
  v.strictObject({ type: v.literal('toaster.putBack') }),
  v.strictObject({ type: v.literal('oven.dial'), level: whole(0, OVEN_DIAL_MAX) }),
  v.strictObject({ type: v.literal('oven.door'), open: v.boolean() }),
  v.strictObject({ type: v.literal('oven.tray'), inside: v.boolean() }),
  v.strictObject({ type: v.literal('oven.turn') }),
  v.strictObject({ type: v.literal('oven.top') }),
  v.strictObject({ type: v.literal('look'), station: v.picklist(STATION_NAMES) }),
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
