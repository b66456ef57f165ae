// Commands are all that a player, a scripted cook or a replay can do. These belong to no station.
import * as v from 'valibot';

import { PLACE_STEPS } from './grid-steps.ts';

/** Flat, and every number whole. A station's types are its id, a dot and a name. */
export interface Command {
  readonly type: string;
  readonly [key: string]: string | number | boolean | null;
}

export function whole(lowest: number, highest: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(lowest), v.maxValue(highest));
}

/** In one morning. */
export const MOST_TICKETS = 24;

export const Id = v.pipe(v.string(), v.maxLength(60));
/** A point of a slot's grid. */
export const PLACE = { x: whole(0, PLACE_STEPS), y: whole(0, PLACE_STEPS) };

export type CommandSchema<
  Type extends string = string,
  Keys extends v.ObjectEntries = {},
> = v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Keys, undefined>;

export function commandSchema<const Type extends string, Keys extends v.ObjectEntries = {}>(
  type: Type,
  keys?: Keys,
): CommandSchema<Type, Keys> {
  return v.strictObject({ type: v.literal(type), ...(keys as Keys) });
}

/** Any command that a list of schemas allows. */
export type CommandOf<Schemas extends readonly v.GenericSchema[]> = v.InferOutput<Schemas[number]>;

export const KITCHEN_COMMANDS = [
  commandSchema('carry', { item: Id, to: Id }),
  commandSchema('take', { food: Id, to: Id }),
  commandSchema('slide', { item: Id, ...PLACE }),
  commandSchema('flip', { item: Id }),
  commandSchema('turn', { item: Id }),
  commandSchema('poke', { item: Id }),
  commandSchema('look', { station: Id }),
  commandSchema('ticket', { number: whole(1, MOST_TICKETS) }),
  commandSchema('serve'),
];

export type KitchenCommand = CommandOf<typeof KITCHEN_COMMANDS>;

/** The last of a type among commands that the next tick will obey. */
export function lastOf<Each extends Command, Type extends Each['type']>(
  queued: readonly Command[],
  type: Type,
): Extract<Each, { type: Type }> | undefined {
  return queued.findLast((each): each is Extract<Each, { type: Type }> => each.type === type);
}
