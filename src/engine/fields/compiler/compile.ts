// Compiles a kernel from WGSL to WebAssembly SIMD: check, lower, vectorise, emit.
// docs/kernels.md states the subset, and explains the passes.
import type { CompiledKernel, Layout, StructLayout } from '../kernels/compiled-kernel.ts';
import { expandShader, ShaderError, type ShaderFiles } from '../kernels/shader-source.ts';
import { check } from './check/check.ts';
import type { Type } from './check/types.ts';
import { emit } from './emit/emit.ts';
import type { Body } from './ir/code.ts';
import { lower } from './lower/lower.ts';
import { vectorise } from './vectorise/vectorise.ts';

/** What engines throw when their stack is full. The second is Firefox's. */
const STACK_ERRORS = ['RangeError', 'InternalError'];

export function layoutOf(type: Type): Layout {
  const { name, words } = type;
  if (type.kind === 'array') return { words, count: type.count, element: layoutOf(type.element) };
  if (type.kind !== 'struct') return name as 'u32' | 'i32';
  return {
    name,
    words,
    members: type.members.map((member) => ({ name: member.name, layout: layoutOf(member.type) })),
  };
}

/** A further pass, over the code of a whole job. */
type Pass = (body: Body) => Body;

function runPasses(files: ShaderFiles, name: string, last: Pass): Required<CompiledKernel> {
  const source = expandShader(files, name);
  const checked = check(source);
  const lowered = lower(checked);
  const wasm = emit(name, last(vectorise(lowered)), lowered.parameters);

  const bound = checked.globals.filter(({ binding }) => binding !== undefined);
  const [jobs, results] = ['jobs', 'results'].map((list) => {
    const type = bound.find((global) => global.name === list)?.type;
    return type?.kind === 'array' && type.element.kind === 'struct' ? type.element : undefined;
  });
  return {
    name,
    wgsl: source.code,
    wasm,
    bindings: Object.fromEntries(bound.map((global) => [global.name, global.binding!])),
    jobs: layoutOf(jobs!) as StructLayout,
    results: results && (layoutOf(results) as StructLayout),
    workgroups: checked.workgroups,
    loops: lowered.loops,
    trace: { source, main: checked.origin, jobs: jobs!.origin, results: results?.origin },
  };
}

/** Throws a ShaderError that names the file, the line and the construct at fault. */
export function compileKernel(
  files: ShaderFiles,
  name: string,
  last: Pass = (body) => body,
): Required<CompiledKernel> {
  try {
    return runPasses(files, name, last);
  } catch (error) {
    if (!STACK_ERRORS.includes((error as Error).name)) throw error;
    const reason = 'an expression, or a chain of assignments, is too deep to compile';
    throw new ShaderError({ file: `${name}.wgsl`, line: 1 }, reason);
  }
}
