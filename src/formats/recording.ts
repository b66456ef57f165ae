// All that decides a cook so far. The autosave is one, and a replay is one with its ending added.
import * as v from 'valibot';

import { CommandSchema } from '../content/catalogue.ts';
import { RULES_VERSION } from '../content/tuning.ts';
import { DaySchema } from './day.ts';
import { type Fault, refusing } from './text/document.ts';
import { checkTuningChanges, stillTunable, type TuningChanges } from './tuning-file.ts';
import { commandsOf, RECORDED } from './v1/cook.ts';

export const RECORDING_FORMAT = 'toastsim-recording';
export const RECORDING_VERSION = 2;

export const RECORDING_ENTRIES = {
  ...RECORDED,
  version: v.literal(RECORDING_VERSION),
  day: DaySchema,
  tuning: v.record(v.string(), v.number()),
  commands: commandsOf(CommandSchema),
};

/** What a recording and a replay have in common. */
export type Recorded = v.InferOutput<v.ObjectSchema<typeof RECORDING_ENTRIES, undefined>>;

/** Under today's rules a value that is unknown or out of its range is an InputError. */
export function usableTuning({ rules, tuning }: Recorded): TuningChanges {
  return rules === RULES_VERSION ? checkTuningChanges(tuning) : stillTunable(tuning);
}

/** Its tuning is tried too, so that a refusal comes before anything has changed. */
export function recordingFault(recorded: Recorded): Fault | null {
  usableTuning(recorded);
  return recorded.commands.every(({ tick }) => tick < recorded.ticks)
    ? null
    : { path: ['commands'], message: 'commands run past the end of the cook' };
}

export const RecordingSchema = v.pipe(
  v.strictObject({ format: v.literal(RECORDING_FORMAT), ...RECORDING_ENTRIES }),
  refusing((recording) => recordingFault(recording)),
);

export type Recording = v.InferOutput<typeof RecordingSchema>;
