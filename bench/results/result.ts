// The one format of `--json`, of a link and of a kept run. Keys that are not named here are passed over.
import * as v from 'valibot';

import {
  type DocumentFormat,
  formatOf,
  listOf,
  readDocument,
} from '../../src/formats/text/document.ts';
import { JsonText } from '../../src/formats/text/json-text.ts';
import { DifferenceSchema } from './checks.ts';
import { ConditionsSchema } from './conditions.ts';
import { MeasurementsSchema } from './measurements.ts';
import { MOST_ROWS, Text } from './values.ts';

export const RESULT_HEADER = { format: 'toastsim-bench', version: 1 } as const;
export const RESULT_NOUN = 'benchmark result';
/** Far finer than any noise, and it halves a link. */
const KEPT_DIGITS = 5;

const TargetSchema = v.object({
  name: Text,
  must: Text,
  value: v.nullable(v.number()),
  met: v.nullable(v.boolean()),
  note: Text,
  exact: v.boolean(),
  minor: v.optional(v.boolean()),
});

const ResultSchema = v.object({
  format: v.literal(RESULT_HEADER.format),
  version: v.literal(RESULT_HEADER.version),
  ...ConditionsSchema.entries,
  ...MeasurementsSchema.entries,
  differences: v.optional(listOf(DifferenceSchema, MOST_ROWS), []),
  targets: listOf(TargetSchema, MOST_ROWS),
});

export type Result = v.InferOutput<typeof ResultSchema>;

const RESULT_FORMAT: DocumentFormat<Result> = {
  noun: RESULT_NOUN,
  format: RESULT_HEADER.format,
  earlier: [],
  schema: ResultSchema,
};

/** Takes a file's text, or the value that JSON.parse made of it. */
export function readResult(source: unknown): Result {
  const value = typeof source === 'string' ? new JsonText(source, RESULT_NOUN).value : source;
  // Results were first written with no header, and are otherwise the same.
  const isBare = formatOf(value) === undefined && v.is(v.object({ targets: v.unknown() }), value);
  return readDocument(RESULT_FORMAT, isBare ? { ...RESULT_HEADER, ...value } : source);
}

export function compactJson(result: Result): string {
  return JSON.stringify(result, (_, value: unknown) =>
    typeof value === 'number' && !Number.isInteger(value)
      ? Number(value.toPrecision(KEPT_DIGITS))
      : value,
  );
}
