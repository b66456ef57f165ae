// What the verdict and the parity section find.
import * as v from 'valibot';

import { listOf } from '../../src/formats/text/document.ts';
import { Amount, Count, MOST_ROWS, Text, textUpTo, TimingSchema } from './values.ts';

/** A job of `shape` holds over a thousand numbers. */
const LONGEST_JOB = 16_000;
const MOST_RUNGS = 64;

/** The first word in which an op left the GPU and the mirror apart. */
export const DifferenceSchema = v.object({
  kernel: Text,
  /** As JSON. Null where no job was meant to write there. */
  job: v.nullable(textUpTo(LONGEST_JOB)),
  /** Of the whole cook, if that is where it was found. */
  tick: v.optional(Count),
  field: Text,
  surface: Count,
  place: Text,
  gpu: v.nullable(v.number()),
  mirror: v.number(),
  words: Count,
  differing: Count,
});

const CookSchema = v.object({
  day: Count,
  ticks: Count,
  mirrorHash: Text,
  gpuHash: v.optional(Text),
});

export const ChecksSchema = v.object({
  /** How many kernels were to be checked. */
  asked: Count,
  kernels: listOf(v.object({ name: Text, words: Count, differing: Count }), MOST_ROWS),
  cook: v.optional(CookSchema),
});

/** One tick of so many slices. */
const RungSchema = v.object({ slices: Count, mirror: TimingSchema, gpu: v.optional(TimingSchema) });

export const VerdictSchema = v.object({
  ...ChecksSchema.entries,
  rungs: listOf(RungSchema, MOST_RUNGS),
  /** How long it all took. */
  seconds: v.optional(Amount),
});

export type Difference = v.InferOutput<typeof DifferenceSchema>;
export type CookCheck = v.InferOutput<typeof CookSchema>;
export type Checks = v.InferOutput<typeof ChecksSchema>;
export type Rung = v.InferOutput<typeof RungSchema>;
export type Verdict = v.InferOutput<typeof VerdictSchema>;
