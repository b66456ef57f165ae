// Flags stay text, as they were typed, until a command checks them here.
import * as v from 'valibot';

import { checked } from '../formats/text/input-error.ts';
import { numberTyped } from '../formats/text/numeral.ts';

export type Flags = Readonly<Record<string, string | true | undefined>>;

/** The flag's value as the schema reads it, or undefined if it was not given. */
export function flag<Schema extends v.GenericSchema>(
  flags: Flags,
  name: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  return flags[name] === undefined ? undefined : checked(schema, flags[name], `--${name}`);
}

export const Text = v.string();

export const Numeral = v.pipe(
  v.string(),
  v.transform((text): unknown => numberTyped(text) ?? text),
  v.number(),
);
