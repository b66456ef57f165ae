import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';

import { DaySchema } from '../formats/day.ts';
import { DayV1Schema } from '../formats/v1/day.ts';
import { ExitCode } from './exit.ts';

/** Made from the schema that the game reads with. Rules that tie one key to another are left to the game. */
export function dayJsonSchema(): JsonSchema {
  const schema = toJsonSchema(v.union([DaySchema, DayV1Schema]), {
    typeMode: 'input',
    ignoreActions: ['check', 'check_items', 'raw_check'],
    // The converter writes out a record's list of keys, and then reports that it cannot.
    overrideSchema: ({ valibotSchema, jsonSchema }) =>
      valibotSchema.type === 'record' ? jsonSchema : undefined,
  });
  return { $schema: schema.$schema, title: 'A TOASTSIM day', ...schema };
}

export function schemaCommand(): ExitCode {
  console.log(JSON.stringify(dayJsonSchema(), null, 2));
  return ExitCode.fine;
}
