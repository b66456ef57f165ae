// The second pass: from a checked tree to the code that one invocation runs between barriers.
import { JOBS, RESULTS, WORD_BYTES, WORKGROUP } from '../../kernels/memory-map.ts';
import type { SourceLine } from '../../kernels/shader-source.ts';
import type { CheckedKernel, Declaration, Expression } from '../check/tree.ts';
import { bitsUpTo } from '../ir/bits.ts';
import type { Body } from '../ir/code.ts';
import { operate, sum } from '../ir/operate.ts';
import { constant, LANES, result, type Value, ZERO } from '../ir/value.ts';
import { acrossBarriers } from './barriers.ts';
import { Invocation } from './invocation.ts';
import { holding, type Place } from './places.ts';
import type { Placed, Sites } from './sites.ts';
import { Textures } from './textures.ts';

export interface LoweredKernel extends Pick<CheckedKernel, 'workgroupSize' | 'workgroups'> {
  readonly phases: readonly Body[];
  /** The invocation's place in its job. */
  readonly x: Value;
  readonly y: Value;
  /** What the compiled function is called with: the job's index, and the mirror's count of surfaces. */
  readonly parameters: readonly [Value, Value];
  readonly workgroupWords: number;
  /** The workgroup's own variables, in the order of their addresses. */
  readonly shared: readonly Placed[];
  readonly loops: readonly SourceLine[];
}

const BOUND: Readonly<Record<string, Place>> = {
  jobs: { address: constant(JOBS), isFixed: true },
  results: { address: constant(RESULTS), isFixed: false },
};

/** Lanes with no invocation still have a coordinate, so the range is of whole registers. */
function coordinateBelow(extent: number): Value {
  return extent === 1 ? ZERO : result(bitsUpTo(Math.max(extent, LANES) - 1));
}

/** With `sites`, it is for the interpreter, and says where each statement was written. */
export function lower(
  { origin, globals, main, inputs, workgroupSize, workgroups }: CheckedKernel,
  sites?: Sites,
): LoweredKernel {
  const [width, height] = workgroupSize;
  const [x, y] = [coordinateBelow(width * workgroups[0]), coordinateBelow(height * workgroups[1])];
  const [job, capacity] = [result(), result()];
  const localX = workgroups[0] > 1 ? operate('remainder', x, width) : x;
  const localY = operate('remainder', y, height);
  const localIndex = sum(operate('multiply', localY, width), localX);
  const builtIns = {
    global_invocation_id: [x, y, job],
    local_invocation_id: [localX, localY, ZERO],
    local_invocation_index: [localIndex],
    workgroup_id: [operate('divide', x, width), operate('divide', y, height), job],
  };

  const places = new Map<Declaration, Place>();
  inputs.forEach((input, at) => places.set(main.parameters[at]!, holding(builtIns[input])));
  let workgroupWords = 0;
  for (const global of globals) {
    const address = constant(WORKGROUP + workgroupWords * WORD_BYTES);
    places.set(
      global,
      global.binding === undefined ? { address, isFixed: false } : (BOUND[global.name] ?? []),
    );
    workgroupWords += global.type.words;
  }

  const placed = (declaration: Declaration): Placed => ({
    declaration,
    place: places.get(declaration)!,
  });
  const invocation = new Invocation(places, new Textures(capacity), origin, sites);
  const codes = main.phases.map((steps) => invocation.phase(steps));
  sites?.reach(codes.at(-1)!, main.end, main.parameters.map(placed));
  const phases = acrossBarriers(
    codes.map(({ body }) => body),
    localIndex,
    origin,
  );
  const { loops } = invocation;
  return {
    phases,
    x,
    y,
    parameters: [job, capacity],
    workgroupSize,
    workgroups,
    workgroupWords,
    shared: globals.filter(({ binding }) => binding === undefined).map(placed),
    loops,
  };
}

export function wordsOfConstant(value: Expression, origin: SourceLine): number[] {
  return new Invocation(new Map(), new Textures(ZERO), origin).wordsOf(value);
}
