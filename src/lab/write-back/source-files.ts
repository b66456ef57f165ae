import { accessSync, constants, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

import { plainText } from '../../formats/text/file-text.ts';
import { InputError, quote } from '../../formats/text/input-error.ts';
import type { WriteRequest } from './protocol.ts';

export interface Rewrite {
  /** From the project's root. */
  readonly file: string;
  /** Both are plain text. */
  readonly was: string;
  readonly text: string;
}

/** Only a shader that is there already, and is no link to somewhere else. */
export function shaderRewrites(root: string, asked: WriteRequest['shaders']): Rewrite[] {
  const shaders = readdirSync(join(root, 'shaders'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith('.wgsl'))
    .map(({ parentPath, name }) => relative(root, join(parentPath, name)).replaceAll(sep, '/'));
  return asked.map(({ file: name, was, text }) => {
    const file = `shaders/${name}`;
    if (!shaders.includes(file))
      throw new InputError(`${quote(file)} is not one of the project's shaders`);
    return { file, was, text };
  });
}

/** With the byte order mark and the line endings that the file has. */
function inStyleOf(found: string, text: string): string {
  const mark = found.startsWith('\uFEFF') ? '\uFEFF' : '';
  return mark + (found.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
}

/** Looks at all before it writes any, with no wait between. Gives those that changed. */
export function writeAll(root: string, rewrites: readonly Rewrite[]): string[] {
  const writes = rewrites.flatMap(({ file, was, text }) => {
    const found = readFileSync(join(root, file), 'utf8');
    if (plainText(found) === text) return [];
    if (plainText(found) !== was)
      throw new InputError(
        `${file} has been saved since the lab read it; reload, and your edits will be merged with that`,
      );
    accessSync(join(root, file), constants.W_OK);
    return { file, contents: inStyleOf(found, text) };
  });
  for (const { file, contents } of writes) writeFileSync(join(root, file), contents);
  return writes.map(({ file }) => file);
}
