import { SHADER_CONSTANTS } from '../layout.ts';

/** The text of each file in shaders/, by its path from there. */
export type ShaderFiles = Readonly<Record<string, string>>;

export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

/** With its `#include` lines left blank. */
export interface SourceFile {
  readonly file: string;
  readonly text: string;
}

/** A kernel with its includes expanded, and where each of its lines was written. */
export interface ShaderSource {
  readonly code: string;
  readonly origins: readonly SourceLine[];
  /** The same text file by file, with the kernel's own last. */
  readonly files: readonly SourceFile[];
}

export class ShaderError extends Error {
  readonly origin: SourceLine;
  readonly reason: string;

  constructor(origin: SourceLine, reason: string) {
    super(`shaders/${origin.file}:${origin.line}: ${reason}`);
    this.origin = origin;
    this.reason = reason;
  }
}

/** A kernel has been stopped in the middle of a job. */
export class EndlessLoop extends ShaderError {
  readonly kernel: { readonly name: string; readonly wgsl: string };

  constructor(kernel: EndlessLoop['kernel'], origin: SourceLine) {
    super(origin, 'this loop does not end within the work that a job is allowed');
    this.kernel = kernel;
  }
}

const INCLUDE = /^\s*#include\s+"(?<name>[^"]+)"/;
export const LAYOUT_FILE = 'include/layout';
const LAYOUT_TEXT = Object.entries(SHADER_CONSTANTS)
  .map(([name, value]) => `const ${name} = ${value}u;`)
  .join('\n');

/** Replaces each `#include "name"` with shaders/include/name. A file is included once. */
export function expandShader(files: ShaderFiles, kernel: string): ShaderSource {
  const lines: string[] = [];
  const origins: SourceLine[] = [];
  const read: SourceFile[] = [];
  const included = new Set<string>();

  function include(file: string, askedAt: SourceLine): void {
    if (included.has(file)) return;
    included.add(file);
    const text = file === LAYOUT_FILE ? LAYOUT_TEXT : files[file];
    if (text === undefined) throw new ShaderError(askedAt, `there is no file shaders/${file}`);
    const own = text
      .replace(/^\uFEFF/, '')
      .split(/\r?\n/)
      .map((content, index) => {
        const origin = { file, line: index + 1 };
        const name = INCLUDE.exec(content)?.groups?.name;
        if (name === undefined) {
          lines.push(content);
          origins.push(origin);
          return content;
        }
        include(`include/${name}`, origin);
        return '';
      });
    read.push({ file, text: own.join('\n') });
  }

  const file = `${kernel}.wgsl`;
  include(file, { file, line: 1 });
  return { code: lines.join('\n'), origins, files: read };
}

/** Where a line of the expanded code, counted from 1, was written. */
export function originOf(source: ShaderSource, line: number): SourceLine {
  return source.origins[line - 1] ?? source.origins.at(-1)!;
}
