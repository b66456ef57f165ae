import { GRATE_SIDES, MOST_PIECES, SPRAY_TARGETS } from '../stations/grill/rules/state.ts';
import { PLACE_STEPS, placeOf } from './grid-steps.ts';
import { FULL_OUTPUT } from './sources/source.ts';
import * as v from 'valibot';

import type { Point } from '../engine/math/geometry.ts';
import { clamp } from '../engine/math/scalar.ts';
import { HOB_DIAL_MAX, MOST_HELPINGS } from '../stations/hob/rules/state.ts';
import { ANGLE_STEPS, FURTHEST_GRIDS, POSITION_STEPS } from '../stations/knife/rules/state.ts';
import { OVEN_DIAL_MAX } from '../stations/oven/rules/state.ts';
import { STATION_NAMES } from './state.ts';
import { DIAL_MAX, DIAL_MIN } from '../stations/toaster/rules/state.ts';

function whole(lowest: number, highest: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(lowest), v.maxValue(highest));
}

const Id = v.pipe(v.string(), v.maxLength(40));
const Position = whole(-FURTHEST_GRIDS * POSITION_STEPS, FURTHEST_GRIDS * POSITION_STEPS);
const PLACE = { x: whole(0, PLACE_STEPS), y: whole(0, PLACE_STEPS) };
const Piece = whole(0, MOST_PIECES - 1);
const PieceOrAll = v.nullable(Piece);

/** All that a player, a scripted cook or a replay can do. */
export const CommandSchema = v.variant('type', [
  v.strictObject({ type: v.literal('toaster.load'), bread: Id }),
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
  v.strictObject({ type: v.literal('knife.move'), x: Position, y: Position }),
  v.strictObject({ type: v.literal('knife.press'), down: v.boolean() }),
  v.strictObject({ type: v.literal('knife.angle'), steps: whole(0, ANGLE_STEPS) }),
  v.strictObject({ type: v.literal('knife.dip') }),
  v.strictObject({ type: v.literal('knife.drawer'), open: v.boolean() }),
  v.strictObject({ type: v.literal('knife.take'), piece: Id }),
  v.strictObject({ type: v.literal('hob.dial'), level: whole(0, HOB_DIAL_MAX) }),
  v.strictObject({ type: v.literal('hob.lift'), up: v.boolean() }),
  v.strictObject({ type: v.literal('hob.turn') }),
  v.strictObject({ type: v.literal('hob.swap'), vessel: Id }),
  v.strictObject({ type: v.literal('hob.lid'), on: v.boolean() }),
  v.strictObject({ type: v.literal('hob.glass') }),
  v.strictObject({ type: v.literal('hob.butter') }),
  v.strictObject({ type: v.literal('hob.helpings'), count: whole(1, MOST_HELPINGS) }),
  v.strictObject({ type: v.literal('hob.salt') }),
  v.strictObject({ type: v.literal('hob.food'), inside: v.boolean() }),
  v.strictObject({ type: v.literal('hob.move'), ...PLACE }),
  v.strictObject({ type: v.literal('hob.flip') }),
  v.strictObject({ type: v.literal('hob.baste') }),
  v.strictObject({ type: v.literal('hob.poke') }),
  v.strictObject({ type: v.literal('grill.light') }),
  v.strictObject({ type: v.literal('grill.pour') }),
  v.strictObject({ type: v.literal('grill.rake'), ...PLACE, down: v.boolean() }),
  v.strictObject({ type: v.literal('grill.fan') }),
  v.strictObject({ type: v.literal('grill.dial'), level: whole(0, FULL_OUTPUT) }),
  v.strictObject({ type: v.literal('grill.lid'), on: v.boolean() }),
  v.strictObject({ type: v.literal('grill.choose'), piece: PieceOrAll }),
  v.strictObject({ type: v.literal('grill.move'), piece: Piece, ...PLACE }),
  v.strictObject({
    type: v.literal('grill.side'),
    piece: PieceOrAll,
    side: v.picklist(GRATE_SIDES),
  }),
  v.strictObject({ type: v.literal('grill.flip'), piece: PieceOrAll }),
  v.strictObject({ type: v.literal('grill.take'), piece: PieceOrAll }),
  v.strictObject({ type: v.literal('grill.spray'), at: v.picklist(SPRAY_TARGETS) }),
  v.strictObject({ type: v.literal('grill.towel') }),
  v.strictObject({ type: v.literal('torch.aim'), ...PLACE, down: v.boolean() }),
  v.strictObject({ type: v.literal('outdoors.windbreak'), up: v.boolean() }),
  v.strictObject({ type: v.literal('outdoors.swapBottle') }),
  v.strictObject({ type: v.literal('outdoors.bow') }),
  v.strictObject({ type: v.literal('outdoors.light') }),
  v.strictObject({ type: v.literal('outdoors.shoo') }),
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

/** The command that takes the blade to a point in the slice's grid coordinates. */
export function knifeMove({ x, y }: Point): Extract<Command, { type: 'knife.move' }> {
  // Adding zero turns -0, which JSON cannot hold, into 0.
  const steps = (grids: number): number =>
    Math.round(clamp(grids, -FURTHEST_GRIDS, FURTHEST_GRIDS) * POSITION_STEPS) + 0;
  return { type: 'knife.move', x: steps(x), y: steps(y) };
}

export function knifeAngle(angle: number): Command {
  return { type: 'knife.angle', steps: Math.round(clamp(angle, 0, 1) * ANGLE_STEPS) };
}

/** The command that slides the food to a point in the vessel's grid coordinates. */
export function foodMove(to: Point): Command {
  return { type: 'hob.move', ...placeOf(to) };
}
