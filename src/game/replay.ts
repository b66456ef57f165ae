import * as v from 'valibot';

import { DaySchema } from '../content/day.ts';
import { RULES_VERSION } from '../content/tuning.ts';
import { GRADES } from '../judge/scorecard.ts';
import { CommandSchema } from '../kitchen/commands.ts';
import { ALTERATIONS } from './alteration.ts';
import { CHECKPOINT_INTERVAL_TICKS, CLOSING_TICK, type Cook } from './cook.ts';
import { readDocument } from './document.ts';
import { SeedSchema } from './plan.ts';
import type { PlayResult } from './result.ts';
import { tuningChangesOf } from './tuning.ts';

const REPLAY_FORMAT = 'toastsim-replay';
const REPLAY_VERSION = 1;
const MOST_COMMANDS = CLOSING_TICK;

const Tick = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(CLOSING_TICK));
const Hash = v.pipe(
  v.string(),
  v.check((hash) => /^[0-9a-f]{16}$/.test(hash), 'must be 16 hex digits'),
);

const StoredCriterion = v.strictObject({
  key: v.string(),
  label: v.string(),
  score: v.number(),
  weight: v.number(),
  group: v.string(),
  measured: v.string(),
  target: v.string(),
  advice: v.optional(v.string()),
});

const ReplaySchema = v.pipe(
  v.strictObject({
    format: v.literal(REPLAY_FORMAT),
    version: v.literal(REPLAY_VERSION),
    /** The version of the rules, kernels and default tuning that it was cooked under. */
    rules: v.pipe(v.number(), v.integer(), v.minValue(1)),
    day: DaySchema,
    seed: SeedSchema,
    tuning: v.record(v.string(), v.number()),
    /** What was not as shipped at some time during the cook. */
    altered: v.optional(v.array(v.picklist(ALTERATIONS)), () => []),
    commands: v.pipe(
      v.array(v.strictObject({ tick: Tick, command: CommandSchema })),
      v.maxLength(MOST_COMMANDS),
      v.checkItems(
        ({ tick }, index, all) => tick >= (all[index - 1]?.tick ?? 0),
        'comes earlier than the command before it',
      ),
    ),
    checkpoints: v.pipe(
      v.array(v.strictObject({ tick: Tick, hash: Hash })),
      v.checkItems(
        ({ tick }, index) => tick === (index + 1) * CHECKPOINT_INTERVAL_TICKS,
        `must come ${CHECKPOINT_INTERVAL_TICKS} ticks after the checkpoint before it`,
      ),
    ),
    ticks: Tick,
    hash: Hash,
    scorecard: v.strictObject({
      score: v.number(),
      grade: v.picklist(GRADES),
      criteria: v.pipe(v.array(StoredCriterion), v.readonly()),
      lines: v.pipe(v.array(v.string()), v.readonly()),
    }),
  }),
  v.forward(
    v.check(
      ({ commands, ticks }) => commands.every(({ tick }) => tick < ticks),
      'run past the end of the cook',
    ),
    ['commands'],
  ),
  v.forward(
    v.check(
      ({ checkpoints, ticks }) =>
        checkpoints.length === Math.floor(ticks / CHECKPOINT_INTERVAL_TICKS),
      'do not cover the length of the cook',
    ),
    ['checkpoints'],
  ),
);

export type Replay = v.InferOutput<typeof ReplaySchema>;

export function replayOf(cook: Cook, result: PlayResult): Replay {
  const { ticks, hash, score, grade, criteria, lines } = result;
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    rules: RULES_VERSION,
    day: cook.plan.day,
    seed: cook.plan.seed,
    tuning: tuningChangesOf(cook.plan.tuning),
    altered: cook.altered,
    commands: [...cook.commands],
    checkpoints: [...cook.checkpoints],
    ticks,
    hash,
    scorecard: { score, grade, criteria, lines },
  };
}

export function readReplay(source: unknown): Replay {
  return readDocument(
    { noun: 'replay', format: REPLAY_FORMAT, version: REPLAY_VERSION, schema: ReplaySchema },
    source,
  );
}

export function replayText(replay: Replay): string {
  return `${JSON.stringify(replay)}\n`;
}
