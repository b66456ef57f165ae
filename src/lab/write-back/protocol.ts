// What the lab asks the dev server to write, and the answer.
import * as v from 'valibot';

/** From the root of the site. */
export const WRITE_PATH = '/__toastsim/write';

const Finite = v.pipe(v.number(), v.finite());

/** Each change says what it was made to, and is refused if the file no longer has that. */
export const WriteRequestSchema = v.strictObject({
  shaders: v.array(v.strictObject({ file: v.string(), was: v.string(), text: v.string() })),
  tuning: v.array(v.strictObject({ path: v.string(), was: Finite, value: Finite })),
});

export type WriteRequest = v.InferOutput<typeof WriteRequestSchema>;
export type ValueChange = WriteRequest['tuning'][number];

export interface Written {
  /** From the project's root. */
  readonly files: readonly string[];
  /** A sentence for each value that has no place of its own to be written in. */
  readonly left: readonly string[];
}
