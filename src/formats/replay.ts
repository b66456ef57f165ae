// A finished cook: its recording, the hashes that prove it, and the card that it was given.
import * as v from 'valibot';

import { RECORDING_ENTRIES, recordingFault } from './recording.ts';
import { readDocument, refusing } from './text/document.ts';
import type { FileKind } from './text/file-text.ts';
import { ENDING, ReplayFromV1, TICKS_TO_A_CHECKPOINT } from './v1/cook.ts';

export const REPLAY_FORMAT = 'toastsim-replay';

const ReplaySchema = v.pipe(
  v.strictObject({ format: v.literal(REPLAY_FORMAT), ...RECORDING_ENTRIES, ...ENDING }),
  refusing((replay) => recordingFault(replay)),
  v.forward(
    v.check(
      ({ checkpoints, ticks }) => checkpoints.length === Math.floor(ticks / TICKS_TO_A_CHECKPOINT),
      'do not cover the length of the cook',
    ),
    ['checkpoints'],
  ),
);

export type Replay = v.InferOutput<typeof ReplaySchema>;

export function readReplay(source: unknown, noun: FileKind = 'replay'): Replay {
  return readDocument(
    { noun, format: REPLAY_FORMAT, earlier: [ReplayFromV1], schema: ReplaySchema },
    source,
  );
}

export function replayText(replay: Replay): string {
  return `${JSON.stringify(replay)}\n`;
}
