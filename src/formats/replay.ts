// A finished cook: its recording, the hashes that prove it, and the card that it was given.
import * as v from 'valibot';

import { FULL_MARKS, GRADES } from '../scoring/scorecard.ts';
import { CHECKPOINT_INTERVAL_TICKS, CLOSING_TICK, type CookRun } from '../game/cook-run.ts';
import { listOf, readDocument } from './text/document.ts';
import type { FileKind } from './text/file-text.ts';
import {
  commandsEndInTime,
  LATE_COMMANDS,
  RECORDING_ENTRIES,
  recordingOf,
  Tick,
  withUsableTuning,
} from '../game/recording.ts';
import type { PlayResult } from '../game/result.ts';

export const REPLAY_FORMAT = 'toastsim-replay';
const REPLAY_VERSION = 1;
export const MOST_CHECKPOINTS = CLOSING_TICK / CHECKPOINT_INTERVAL_TICKS;
const HASH_DIGITS = 16;
const MOST_CRITERIA = 200;
const MOST_LINES = 50;
const LONGEST_WORDING = 1000;

function hexDigits(fewest: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check(
      (hash) => hash.length >= fewest && hash.length <= HASH_DIGITS && /^[0-9a-f]*$/.test(hash),
      `must be ${fewest < HASH_DIGITS ? 'up to ' : ''}${HASH_DIGITS} hex digits`,
    ),
  );
}

const Wording = v.pipe(v.string(), v.maxLength(LONGEST_WORDING));
const Marks = v.pipe(v.number(), v.minValue(0), v.maxValue(FULL_MARKS));

const StoredCriterion = v.strictObject({
  key: Wording,
  label: Wording,
  score: Marks,
  weight: v.pipe(v.number(), v.finite(), v.minValue(0)),
  group: Wording,
  measured: Wording,
  target: Wording,
  advice: v.optional(Wording),
});

const ReplaySchema = v.pipe(
  v.strictObject({
    format: v.literal(REPLAY_FORMAT),
    version: v.literal(REPLAY_VERSION),
    ...RECORDING_ENTRIES,
    /** They only place a difference, so a link keeps just the start of some. The last hash is whole. */
    checkpoints: v.pipe(
      listOf(v.strictObject({ tick: Tick, hash: hexDigits(0) }), MOST_CHECKPOINTS),
      v.checkItems(
        ({ tick }, index) => tick === (index + 1) * CHECKPOINT_INTERVAL_TICKS,
        `must come ${CHECKPOINT_INTERVAL_TICKS} ticks after the checkpoint before it`,
      ),
    ),
    hash: hexDigits(HASH_DIGITS),
    scorecard: v.strictObject({
      score: Marks,
      grade: v.picklist(GRADES),
      criteria: v.pipe(listOf(StoredCriterion, MOST_CRITERIA), v.readonly()),
      lines: v.pipe(listOf(Wording, MOST_LINES), v.readonly()),
    }),
  }),
  v.forward(
    v.check((replay) => commandsEndInTime(replay), LATE_COMMANDS),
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

export function replayOf(cook: CookRun, result: PlayResult): Replay {
  const { hash, score, grade, criteria, lines } = result;
  return {
    ...recordingOf(cook),
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    checkpoints: [...cook.checkpoints],
    hash,
    scorecard: { score, grade, criteria, lines },
  };
}

export function readReplay(source: unknown, noun: FileKind = 'replay'): Replay {
  const replay = readDocument(
    { noun, format: REPLAY_FORMAT, version: REPLAY_VERSION, schema: ReplaySchema },
    source,
  );
  return withUsableTuning(replay);
}

export function replayText(replay: Replay): string {
  return `${JSON.stringify(replay)}\n`;
}
