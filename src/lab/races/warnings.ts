// Puts a conflict into words, at the lines that its author would look at.
import type { Location } from '../../engine/fields/compiler/interpret/memory.ts';
import type { Access, Conflict } from '../../engine/fields/compiler/interpret/races.ts';
import type { InvocationId } from '../../engine/fields/compiler/interpret/thread.ts';
import { stackOf } from '../../engine/fields/compiler/lower/sites.ts';
import { SHADER_FILES } from '../../engine/fields/kernels/shader-files.ts';
import {
  expandShader,
  type ShaderSource,
  type SourceLine,
} from '../../engine/fields/kernels/shader-source.ts';
import { FIELD_NAMES } from '../../engine/fields/layout.ts';
import { texelText } from '../fields/field-values.ts';

export interface Warning {
  /** Those to underline. The message names each, and may name their callers. */
  readonly lines: readonly SourceLine[];
  readonly message: string;
}

const WORDING: Readonly<Record<Conflict['kind'], readonly [string, string]>> = {
  race: ['Race', 'Nothing orders them.'],
  'missing barrier': ['Barrier fault', 'They need a workgroupBarrier() between them.'],
  'idle barrier': [
    'Barrier fault',
    'The workgroupBarrier() between them orders only workgroup memory.',
  ],
};

export function invocationText({ x, y, job }: InvocationId): string {
  return `(${x}, ${y}, ${job})`;
}

export function lineText({ file, line }: SourceLine): string {
  return `${file}:${line}`;
}

function locationText(location: Location): string {
  if ('path' in location) return location.path;
  const { layer, texel } = location;
  return `${layer === undefined ? 'the display' : FIELD_NAMES[layer]} at texel ${texelText(texel)}`;
}

function verbOf({ instruction: { kind } }: Access): string {
  if (kind === 'atomic') return 'updates';
  return kind === 'load' ? 'reads' : 'writes';
}

/** Every field is reached on the same two lines of surface.wgsl, so an include is blamed only if it was edited. */
function filesToBlame(kernel: string, { files }: ShaderSource): string[] {
  const loaded = expandShader(SHADER_FILES, kernel).files;
  const edited = files.filter(({ text }) => !loaded.some((each) => each.text === text));
  return [files.at(-1)!, ...edited].map(({ file }) => file);
}

function lineOf({ instruction }: Access, blamed: readonly string[]): SourceLine {
  const origins = stackOf(instruction.site).map(({ origin }) => origin);
  return origins.find(({ file }) => blamed.includes(file)) ?? origins[0]!;
}

/** One for each pair of lines. */
export function distinct(warnings: readonly Warning[]): Warning[] {
  const keys = warnings.map(({ lines }) => lines.map(lineText).toSorted().join());
  return warnings.filter((_, at) => keys.indexOf(keys[at]!) === at);
}

export function warningsOf(
  conflicts: readonly Conflict[],
  kernel: string,
  source: ShaderSource,
): Warning[] {
  const blamed = filesToBlame(kernel, source);
  return distinct(
    conflicts.map(({ kind, location, accesses }) => {
      const [title, advice] = WORDING[kind];
      const lines = accesses.map((access) => lineOf(access, blamed));
      const [first, second] = accesses.map((access, at) => {
        const what = at === 0 ? locationText(location) : 'it';
        const inMain = stackOf(access.instruction.site).at(-1)!.origin;
        const from = inMain === lines[at] ? '' : ` (from ${lineText(inMain)})`;
        const where = lineText(lines[at]!) + from;
        return `invocation ${invocationText(access.id)} ${verbOf(access)} ${what} on ${where}`;
      });
      return { lines, message: `${title}: ${first}, and ${second}. ${advice}` };
    }),
  );
}
