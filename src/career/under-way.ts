// A cook under way is kept as its recording, which also says how two copies of it are related.
import * as v from 'valibot';

import type { TimedCommand } from '../game/cook-run.ts';
import { readDocument } from '../formats/text/document.ts';
import { isSameData } from '../formats/text/key-order.ts';
import { type Recording, RecordingSchema } from '../formats/recording.ts';
import { UnderWayFromV1 } from '../formats/v1/cook.ts';
import { isScored, type Occasion, OccasionSchema, type Order } from './occasion.ts';

const COOK_FORMAT = 'toastsim-cook';
const COOK_VERSION = 2;

export const UnderWaySchema = v.strictObject({
  format: v.literal(COOK_FORMAT),
  version: v.literal(COOK_VERSION),
  occasion: OccasionSchema,
  recording: RecordingSchema,
});

export type UnderWay = v.InferOutput<typeof UnderWaySchema>;

export function underWayOf(occasion: Occasion, recording: Recording): UnderWay {
  return { format: COOK_FORMAT, version: COOK_VERSION, occasion, recording };
}

export function readUnderWay(source: unknown): UnderWay {
  return readDocument(
    { noun: 'saved cook', format: COOK_FORMAT, earlier: [UnderWayFromV1], schema: UnderWaySchema },
    source,
  );
}

export function isTouched({ recording }: UnderWay): boolean {
  return recording.commands.length > 0;
}

export function orderOf({ occasion, recording: { day, seed } }: UnderWay): Order {
  return { day, seed, occasion };
}

/** Whether a player who asks for this order is asking for that cook, whatever its gear and slice. */
export function isCookOf({ occasion, recording }: UnderWay, order: Order): boolean {
  if (!isSameData(occasion, order.occasion)) return false;
  if (isScored(occasion)) return true;
  const isSameSlice = occasion.kind !== 'shared' || recording.seed === order.seed;
  return isSameSlice && isSameData(recording.day, order.day);
}

/** A cook that has been served, as it was in the tick before. */
export function beforeTheBell({ occasion, recording }: UnderWay): UnderWay {
  const ticks = recording.ticks - 1;
  const commands = recording.commands.filter(({ tick }) => tick < ticks);
  return underWayOf(occasion, { ...recording, ticks, commands });
}

function isSameMove(first: TimedCommand, second: TimedCommand | undefined): boolean {
  return (
    first.tick === second?.tick &&
    Object.entries(first.command).every(([key, value]) => second.command[key] === value)
  );
}

/** Whether `later` has every move of `earlier`, and has gone on for at least as long. */
export function holdsAllOf(later: UnderWay, earlier: UnderWay): boolean {
  const { commands, ticks } = later.recording;
  return (
    ticks >= earlier.recording.ticks &&
    isSameData(orderOf(later), orderOf(earlier)) &&
    earlier.recording.commands.every((move, index) => isSameMove(move, commands[index]))
  );
}

/** Whether `later` passed through `earlier`: it also made no move where `earlier` waited. */
export function grewFrom(later: UnderWay, earlier: UnderWay): boolean {
  const { commands, ticks } = earlier.recording;
  const nextMove = later.recording.commands[commands.length];
  return (nextMove?.tick ?? ticks) >= ticks && holdsAllOf(later, earlier);
}
