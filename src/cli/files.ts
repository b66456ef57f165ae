// Reading and writing the files that a command is given.
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  createReadStream,
  existsSync,
  lstatSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';

import { checkFileSize, decodeText, type FileKind, MOST_BYTES } from '../formats/text/file-text.ts';
import { InputError } from '../formats/text/input-error.ts';
import { systemReason } from './exit.ts';

type Contents = string | Uint8Array;

export async function readText(path: string, noun: FileKind): Promise<string> {
  try {
    const stats = statSync(path);
    checkFileSize(stats.size, noun);
    if (stats.isCharacterDevice())
      throw new InputError(`the ${noun} ${JSON.stringify(path)} is not a file`);
    // A pipe has no size, so it is read to one byte past the limit.
    return decodeText(await buffer(createReadStream(path, { end: MOST_BYTES[noun] })), noun);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`cannot read the ${noun} ${JSON.stringify(path)}: ${systemReason(error)}`);
  }
}

function writing<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new InputError(`cannot write ${JSON.stringify(path)}: ${systemReason(error)}`);
  }
}

/**
 * Where a path leads through any links, whether or not a file is there yet. Only the system may
 * resolve a `..`: taken as text, it can lead to another file than the one that was checked.
 */
function destinationOf(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  const folder = realpathSync.native(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
    return join(folder, basename(path));
  const target = readlinkSync(path);
  return destinationOf(isAbsolute(target) ? target : folder + sep + target);
}

/** The file is at every moment either all that it was or all of `contents`. */
export function replaceFile(path: string, contents: Contents): void {
  writing(path, () => {
    const destination = destinationOf(path);
    const temporary = join(dirname(destination), `.toastsim-${randomUUID()}.tmp`);
    try {
      writeFileSync(temporary, contents, { flag: 'wx', flush: true });
      if (existsSync(destination)) chmodSync(temporary, statSync(destination).mode);
      renameSync(temporary, destination);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

/** What a command writes, and how to know one that it has written before. */
export interface OutputKind {
  /** As in "it is not a replay". */
  readonly name: string;
  /** It may throw in place of saying no. */
  matches(bytes: Buffer): boolean;
}

export interface Output {
  /** The same for two paths to one file. */
  readonly destination: string;
  write(contents: Contents): void;
}

function holds(path: string, kind: OutputKind): boolean {
  try {
    return statSync(path).size <= MOST_BYTES.file && kind.matches(readFileSync(path));
  } catch {
    return false;
  }
}

/** Throws unless a file can be put there with nothing lost but an earlier one of its kind. */
function checkReplaceable(path: string, kind: OutputKind): void {
  const destination = destinationOf(path);
  const stats = statSync(destination, { throwIfNoEntry: false });
  if (/[/\\]$/.test(path) || stats?.isDirectory()) throw new Error('it is a folder');
  if (stats && (!stats.isFile() || (stats.size > 0 && !holds(path, kind)))) {
    throw new Error(`it exists and is not ${kind.name}; choose another name, or delete it first`);
  }
  if (stats) accessSync(path, constants.W_OK);
  accessSync(dirname(destination), constants.W_OK);
}

/** Ask before the cooking, which may be long. The place is checked again when it is written. */
export function outputAt(path: string, kind: OutputKind): Output {
  return writing(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    // A pipe or a terminal holds nothing that could be lost, and cannot be renamed onto.
    if (stats?.isFIFO() || stats?.isSocket() || stats?.isCharacterDevice()) {
      return {
        destination: path,
        write: (contents) => writing(path, () => writeFileSync(path, contents)),
      };
    }
    checkReplaceable(path, kind);
    return {
      destination: destinationOf(path),
      write(contents) {
        writing(path, () => checkReplaceable(path, kind));
        replaceFile(path, contents);
      },
    };
  });
}
