// A constant whose comment is `@slider least..most unit` has a slider, which rewrites its value.
import { Const } from 'wgsl_reflect';

import { wholeNumberOf } from '../../engine/fields/compiler/check/constants.ts';
import { Scope } from '../../engine/fields/compiler/check/scope.ts';
import { checkConstant } from '../../engine/fields/compiler/check/statements.ts';
import type { Expression } from '../../engine/fields/compiler/check/tree.ts';
import { parse } from '../../engine/fields/compiler/syntax.ts';
import {
  expandShader,
  ShaderError,
  type ShaderFiles,
} from '../../engine/fields/kernels/shader-source.ts';
import { InputError, messageOf } from '../../formats/text/input-error.ts';

const MARKED = /^(?<code>.*?)\/\/\s*@slider\b(?<mark>.*)$/;
const DECLARATION = /^(?<head>\s*const\s+(?<name>\w+)\s*(?::\s*\w+\s*)?=\s*)(?<written>[^;]+);\s*$/;
const MARK = /^\s*(?<min>-?\d*\.?\d+)\s*\.\.\s*(?<max>-?\d*\.?\d+)\s*(?<unit>.*?)\s*$/;
export const EXAMPLE_MARK = 'const LICKS = 3u; // @slider 1..8 licks';

/** Units that are number formats, with the constant that stands for 1 in each. */
const ONES = new Map(
  ['amount', 'factor', 'reading'].map((format) => [format, `${format.toUpperCase()}_ONE`]),
);
/** The steps of a slider from 0 to 1 in one of those. */
const STEPS_IN_ONE = 1000;
const MOST_IN_A_WORD = 0xffffffff;
const MOST_SIGNED = 0x7fffffff;

export interface MarkedConstant {
  readonly file: string;
  readonly name: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly unit: string;
  /** WGSL for a value, of the constant's own type. */
  readonly wgslFor: (value: number) => string;
}

export interface Marks {
  readonly constants: readonly MarkedConstant[];
  /** For marks that make no slider. The kernel runs all the same. */
  readonly faults: readonly ShaderError[];
}

/** Works out only the constants that are asked for, so it gets by a fault in a function. */
function constantsOf(files: ShaderFiles, file: string): (name: string) => Expression | undefined {
  const scope = new Scope();
  for (const node of expandShader(files, file.replace(/\.wgsl$/, '')).files.flatMap(parse)) {
    if (node instanceof Const)
      scope.declare(node, node.name, () => ({ value: checkConstant(scope, node) }));
  }
  return (name) => {
    const found = scope.find(name);
    return found && 'value' in found ? found.value : undefined;
  };
}

/** As a person would write it: `FACTOR_ONE * 3u / 10u`. */
function fractionOf(oneName: string, one: number, value: number): string {
  let [count, parts] = [Math.round(value * STEPS_IN_ONE), STEPS_IN_ONE];
  while (parts > 1 && count % 10 === 0) [count, parts] = [count / 10, parts / 10];
  if (parts === 1) return `${oneName} * ${count}u`;
  const fits = one * count <= MOST_IN_A_WORD;
  return fits ? `${oneName} * ${count}u / ${parts}u` : `${oneName} / ${parts}u * ${count}u`;
}

function readMark(
  file: string,
  line: string,
  find: ReturnType<typeof constantsOf>,
): MarkedConstant {
  const { code, mark } = MARKED.exec(line)!.groups!;
  const name = DECLARATION.exec(code!)?.groups!.name;
  const range = MARK.exec(mark!)?.groups;
  if (!name || !range)
    throw new InputError(`a slider is marked on one line, as in: ${EXAMPLE_MARK}`);
  const constant = find(name);
  const word = constant && wholeNumberOf(constant);
  if (!constant || word === undefined)
    throw new InputError('a slider needs a u32 or i32 constant, outside any function');

  const [min, max, unit] = [Number(range.min), Number(range.max), range.unit!];
  const oneName = ONES.get(/^\w*/.exec(unit)![0]);
  const oneConstant = oneName && find(oneName);
  const one = oneConstant ? wholeNumberOf(oneConstant)! : 1;
  const type = constant.kind === 'abstract' ? 'abstract' : constant.type.name;
  if (oneName && (!oneConstant || type !== 'u32'))
    throw new InputError(
      `a slider in ${unit} needs a u32 constant, and ${oneName} from fixed.wgsl`,
    );
  if (min >= max) throw new InputError("a slider's range goes from its least to its most");
  if (!oneName && !(Number.isInteger(min) && Number.isInteger(max)))
    throw new InputError(
      `a range with fractions needs one of the units ${[...ONES.keys()].join(', ')}`,
    );
  const [least, most] = type === 'u32' ? [0, MOST_IN_A_WORD] : [-MOST_SIGNED, MOST_SIGNED];
  if (min < least || max * one > most)
    throw new InputError(`${name} cannot hold all of that range`);

  const steps = oneName ? STEPS_IN_ONE : 1;
  const suffix = { u32: 'u', i32: 'i' }[type] ?? '';
  const value = Math.round((steps * word) / one) / steps;
  return {
    file,
    name,
    // A value that has been typed outside its range is the one that runs, so the slider reaches it.
    min: Math.min(min, value),
    max: Math.max(max, value),
    unit,
    value,
    step: 1 / steps,
    wgslFor: (moved) => (oneName ? fractionOf(oneName, one, moved) : `${moved}${suffix}`),
  };
}

export function marksIn(files: ShaderFiles, file: string): Marks {
  const marks = { constants: [] as MarkedConstant[], faults: [] as ShaderError[] };
  let find: ReturnType<typeof constantsOf> | undefined;
  (files[file] ?? '').split('\n').forEach((line, index) => {
    // A line that has been commented out, mark and all, is no fault.
    if (!MARKED.test(line) || /^\s*\/\/.*\/\//.test(line)) return;
    try {
      marks.constants.push(readMark(file, line, (find ??= constantsOf(files, file))));
    } catch (error) {
      // The compiler reports its own.
      if (error instanceof ShaderError) return;
      marks.faults.push(new ShaderError({ file, line: index + 1 }, messageOf(error)));
    }
  });
  return marks;
}

function declarationIn(line: string, name: string): Record<string, string> | undefined {
  const parts = DECLARATION.exec(MARKED.exec(line)?.groups!.code ?? '')?.groups;
  return parts?.name === name ? parts : undefined;
}

/** What a marked constant is given, as it is written. */
export function writtenValue(text: string, name: string): string | undefined {
  return text.split('\n').flatMap((line) => declarationIn(line, name)?.written ?? [])[0];
}

export function withValue(text: string, name: string, wgsl: string): string {
  const lines = text.split('\n').map((line) => {
    const parts = declarationIn(line, name);
    return parts
      ? parts.head + wgsl + line.slice(parts.head!.length + parts.written!.length)
      : line;
  });
  return lines.join('\n');
}
