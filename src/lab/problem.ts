import { ShaderError } from '../engine/fields/kernels/shader-source.ts';
import { messageOf } from '../formats/text/input-error.ts';

/** Why an edit was not taken up. */
export interface Problem {
  /** From the project's root. */
  readonly file: string;
  readonly line: number | undefined;
  readonly message: string;
}

/** `file` is blamed unless the error knows better. */
export function problemOf(error: unknown, file: string): Problem {
  if (!(error instanceof ShaderError)) return { file, line: undefined, message: messageOf(error) };
  return { file: `shaders/${error.origin.file}`, line: error.origin.line, message: error.reason };
}

export function placeOf({ file, line }: Problem): string {
  return line === undefined ? file : `${file}:${line}`;
}
