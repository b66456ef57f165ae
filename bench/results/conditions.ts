// Where, when and how a run was made, and how it ended.
import * as v from 'valibot';

import { MAX_SURFACES } from '../../src/engine/fields/layout.ts';
import { listOf } from '../../src/formats/text/document.ts';
import { Amount, Count, MOST_ROWS, Text } from './values.ts';

/** A run may take its settings from a file, which must not make it endless. */
const Rounds = v.pipe(Count, v.minValue(1), v.maxValue(100));
const LONGEST_SAMPLE_MS = 60_000;

const SettingsSchema = v.object({
  slices: listOf(v.pipe(Count, v.minValue(1), v.maxValue(MAX_SURFACES)), MAX_SURFACES),
  /** All of them, if it does not say. */
  kernels: v.optional(listOf(Text, MOST_ROWS)),
  rounds: Rounds,
  sampleMs: v.pipe(Amount, v.maxValue(LONGEST_SAMPLE_MS)),
  longRounds: Rounds,
  mostDayTicks: Count,
  everyDay: v.boolean(),
});

const EndingSchema = v.object({
  kind: v.picklist(['running', 'finished', 'stopped', 'lost', 'failed']),
  reason: v.optional(Text),
});

export const ConditionsSchema = v.object({
  date: v.nullish(v.pipe(Text, v.isoTimestamp('is not a date such as 2030-01-31T09:00:00Z')), null),
  /** Null for a build made outside a checkout. */
  commit: v.nullish(Text, null),
  rules: v.nullish(Count, null),
  browser: v.nullish(Text, null),
  /** Null with no WebGPU. */
  adapter: v.nullable(Text),
  software: v.boolean(),
  /** The JavaScript engine and the processor, as far as the host tells. */
  host: Text,
  settings: SettingsSchema,
  /** How long the GPU takes to report an empty submit done. A sample by the queue's time includes it once. */
  waitMs: Amount,
  /** Whether it had to wait for a hidden tab. */
  paused: v.optional(v.boolean(), false),
  ending: v.optional(EndingSchema, { kind: 'finished' }),
});

export type Conditions = v.InferOutput<typeof ConditionsSchema>;
export type Ending = Conditions['ending'];

export const SOFTWARE_WARNING =
  'This is a software adapter: a CPU standing in for a GPU. Its bits are right, but its times say nothing of graphics hardware.';

const ENDINGS: Readonly<Partial<Record<Ending['kind'], string>>> = {
  stopped: 'The run was stopped',
  lost: 'The GPU was lost',
  failed: 'The run failed',
};

export function dateText({ date }: Conditions): string {
  return date === null ? 'undated' : `${date.slice(0, 10)} ${date.slice(11, 16)} UTC`;
}

/** Date, commit, rules and browser, on a line. */
export function provenanceText(conditions: Conditions): string {
  const { commit, rules, browser, host } = conditions;
  const build = `commit ${commit ?? 'unknown'}, rules ${rules ?? 'unknown'}`;
  return `${dateText(conditions)}, ${build}, ${browser ?? host}`;
}

/** Whatever made this run other than whole and undisturbed, in sentences. */
export function caveatsOf({ ending: { kind, reason }, paused }: Conditions): string[] {
  const caveats: string[] = [];
  if (ENDINGS[kind]) {
    const why = reason ? ` (${reason.replace(/\.$/, '')})` : '';
    caveats.push(`${ENDINGS[kind]}${why}. Only what was finished by then is given.`);
  }
  if (paused) caveats.push('The tab was hidden for a while. No sample from that time is used.');
  return caveats;
}
