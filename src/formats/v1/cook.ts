// A cook as release 0.1.0 stored it: as a recording, a replay, a cook under way and a card. Version 2
// has another day, more commands and other tuning paths, and takes the rest from here.
import * as v from 'valibot';

import { numberFrom } from '../../recipe/keys.ts';
import { whole } from '../../sim/commands.ts';
import { listOf } from '../text/document.ts';
import { CommandV1Schema } from './commands.ts';
import { DayFromV1 } from './day-migration.ts';
import { Count, IsoDate, NextVersion, Score } from './save.ts';
import { currentChanges } from './tuning.ts';

/** An hour of ticks, and as many commands. */
export const MOST_TICKS = 216_000;
export const TICKS_TO_A_CHECKPOINT = 60;
export const MOST_CHECKPOINTS = MOST_TICKS / TICKS_TO_A_CHECKPOINT;
const MOST_IN_A_TICK = 1000;
const HASH_DIGITS = 16;
const MOST_CRITERIA = 200;
const MOST_LINES = 50;

const Tick = whole(0, MOST_TICKS);
const Wording = v.pipe(v.string(), v.maxLength(1000));

export function commandsOf<Command>(
  command: v.GenericSchema<unknown, Command>,
): v.GenericSchema<unknown, { tick: number; command: Command }[]> {
  return v.pipe(
    listOf(v.strictObject({ tick: Tick, command }), MOST_TICKS),
    v.checkItems(
      ({ tick }, index, all) => tick >= (all[index - 1]?.tick ?? 0),
      'comes earlier than the command before it',
    ),
    v.checkItems(
      ({ tick }, index, all) => tick !== all[index - MOST_IN_A_TICK]?.tick,
      `is past the limit of ${MOST_IN_A_TICK} commands in one tick`,
    ),
  );
}

function hexDigits(fewest: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check(
      (hash) => hash.length >= fewest && hash.length <= HASH_DIGITS && /^[0-9a-f]*$/.test(hash),
      `must be ${fewest < HASH_DIGITS ? 'up to ' : ''}${HASH_DIGITS} hex digits`,
    ),
  );
}

export const RECORDED = {
  version: NextVersion,
  /** The version of the rules, kernels and default tuning that it was cooked under. */
  rules: v.pipe(v.number(), v.integer(), v.minValue(1)),
  day: DayFromV1,
  seed: whole(0, 0xffffffff),
  tuning: v.pipe(
    v.record(v.string(), v.number()),
    v.transform((changes) => currentChanges(changes)),
  ),
  /** What was not as shipped at some time during the cook. */
  altered: v.optional(listOf(v.picklist(['shaders', 'twins', 'tuning', 'fire']), 4), () => []),
  commands: commandsOf(CommandV1Schema),
  ticks: Tick,
};

const Criterion = v.strictObject({
  key: Wording,
  label: Wording,
  score: Score,
  weight: numberFrom(0, Number.MAX_VALUE),
  group: Wording,
  measured: Wording,
  target: Wording,
  advice: v.optional(Wording),
});

/** What a replay adds to a recording. */
export const ENDING = {
  /** They only place a difference, so a link keeps just the start of some. The last hash is whole. */
  checkpoints: v.pipe(
    listOf(v.strictObject({ tick: Tick, hash: hexDigits(0) }), MOST_CHECKPOINTS),
    v.checkItems(
      ({ tick }, index) => tick === (index + 1) * TICKS_TO_A_CHECKPOINT,
      `must come ${TICKS_TO_A_CHECKPOINT} ticks after the checkpoint before it`,
    ),
  ),
  hash: hexDigits(HASH_DIGITS),
  scorecard: v.strictObject({
    score: Score,
    grade: v.picklist(['S', 'A', 'B', 'C', 'D', 'F']),
    criteria: v.pipe(listOf(Criterion, MOST_CRITERIA), v.readonly()),
    lines: v.pipe(listOf(Wording, MOST_LINES), v.readonly()),
  }),
};

export const ReplayFromV1 = v.strictObject({
  format: v.literal('toastsim-replay'),
  ...RECORDED,
  ...ENDING,
});

/** Those that name no day of the calendar. */
export const OTHER_OCCASIONS = [
  v.strictObject({ kind: v.literal('daily'), date: IsoDate }),
  v.strictObject({ kind: v.literal('endless'), index: Count }),
  // The free kitchen, a day file, and someone else's order. None of them counts.
  v.strictObject({ kind: v.picklist(['free', 'file', 'shared']) }),
] as const;

export const UnderWayFromV1 = v.strictObject({
  format: v.literal('toastsim-cook'),
  version: NextVersion,
  occasion: v.variant('kind', [
    v.strictObject({ kind: v.literal('calendar'), day: whole(1, 28) }),
    ...OTHER_OCCASIONS,
  ]),
  recording: v.strictObject({ format: v.literal('toastsim-recording'), ...RECORDED }),
});

export const CardFromV1 = v.strictObject({
  format: v.literal('toastsim-card'),
  version: NextVersion,
  cook: UnderWayFromV1,
  reward: v.nullable(
    v.strictObject({
      tip: v.number(),
      previousBest: v.optional(v.number()),
      opened: v.pipe(v.array(v.string()), v.readonly()),
    }),
  ),
});
