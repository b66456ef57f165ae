// Flags and files from the command line, checked.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import * as v from 'valibot';

import type { Day } from '../content/day.ts';
import type { FieldBackend } from '../fields/backend.ts';
import { CpuBackend } from '../fields/cpu/cpu-backend.ts';
import { KITCHEN_SURFACES } from '../game/cook.ts';
import { dayNumbered, readDay } from '../game/days.ts';
import { checkFileSize, decodeText } from '../game/file-text.ts';
import { checked, InputError } from '../game/input-error.ts';

export type Flags = Readonly<Record<string, unknown>>;

export const ExitCode = { fine: 0, checkFailed: 1, badInput: 2 } as const;
export type ExitCode = (typeof ExitCode)[keyof typeof ExitCode];

export function flag<Schema extends v.GenericSchema>(
  flags: Flags,
  name: string,
  schema: Schema,
): v.InferOutput<Schema> {
  if (Array.isArray(flags[name])) throw new InputError(`--${name} is given more than once`);
  return checked(schema, flags[name], `--${name}`);
}

/** The parser turns whatever looks like a number into one, a file called 7 included. */
export const OptionalText = v.optional(
  v.pipe(v.union([v.string(), v.number()]), v.transform(String)),
);

export function systemReason(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

export function readText(path: string, noun: string): string {
  try {
    const stats = statSync(path);
    checkFileSize(stats.size, noun);
    if (stats.isCharacterDevice())
      throw new InputError(`the ${noun} ${JSON.stringify(path)} is not a file`);
    return decodeText(readFileSync(path), noun);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`cannot read the ${noun} ${JSON.stringify(path)}: ${systemReason(error)}`);
  }
}

export function writeFile(path: string, contents: string | Uint8Array): void {
  try {
    writeFileSync(path, contents);
  } catch (error) {
    throw new InputError(`cannot write ${JSON.stringify(path)}: ${systemReason(error)}`);
  }
}

export function dayFrom(argument: string): Day {
  const isNumber = /^[\d.]*\d$/.test(argument);
  return isNumber ? dayNumbered(Number(argument)) : readDay(readText(argument, 'day file'));
}

/** Runs some work on the backend that --backend names. */
export async function withBackend<Result>(
  flags: Flags,
  work: (backend: FieldBackend) => Promise<Result>,
  capacity = KITCHEN_SURFACES,
): Promise<Result> {
  if (flag(flags, 'backend', v.optional(v.picklist(['cpu', 'gpu']))) !== 'gpu') {
    return work(new CpuBackend(capacity));
  }
  const [{ openDawn }, { GpuBackend }] = await Promise.all([
    import('./dawn.ts'),
    import('../fields/gpu/gpu-backend.ts'),
  ]);
  const { device } = await openDawn();
  try {
    return await work(await GpuBackend.create(device, capacity));
  } finally {
    device.destroy();
  }
}
