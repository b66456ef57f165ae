// Chooses the instructions for one value.
import { splat } from '../ir/operate.ts';
import { type PrimitiveName, PRIMITIVES } from '../ir/primitives.ts';
import { LANE_NUMBERS, type Value, wordOf, ZERO } from '../ir/value.ts';
import { littleEndian, OPCODES, signed, simd, SIMD_OPCODES, unsigned } from './binary.ts';

/** Bytes, among the values that must be put on the stack at each point. */
export type Instructions = readonly (number | Value)[];

/** For the least and the greatest of two words: the comparison, and whether it picks the first. */
const EXTREMES: Partial<Record<PrimitiveName, readonly [PrimitiveName, boolean]>> = {
  min: ['less', true],
  max: ['less', false],
  minSigned: ['lessSigned', true],
  maxSigned: ['lessSigned', false],
};

/** A load, or with a value a store. A constant term of the address goes into the instruction. */
export function access(address: Value, wide: boolean, value?: Value): Instructions {
  const offset = address.kind === 'add' ? wordOf(address.operands[1]) : undefined;
  const isFolded = offset !== undefined && (offset | 0) >= 0;
  const kind = value ? 'store' : 'load';
  const opcode = wide ? simd(SIMD_OPCODES[kind]) : [OPCODES[kind]];
  const anyAlignment = 0;
  return [
    isFolded ? address.operands[0]! : address,
    ...(value ? [value] : []),
    ...opcode,
    anyAlignment,
    ...unsigned(isFolded ? offset : 0),
  ];
}

/** For a narrow value that WebAssembly works out as 1 or 0, which will do for a branch. */
export function asFlag({ kind, operands, wide }: Value): Instructions | undefined {
  if (kind === 'any') return [...operands, ...simd(SIMD_OPCODES.anyTrue)];
  const primitive = wide ? undefined : PRIMITIVES[kind as PrimitiveName];
  return primitive?.compares && [...operands, ...primitive.narrow!];
}

function forLanes(words: readonly Value[]): Instructions {
  if (words.every(({ kind }) => kind === 'constant')) {
    return [
      ...simd(SIMD_OPCODES.const),
      ...LANE_NUMBERS.flatMap((at) => littleEndian((words[at] ?? words[0]!).key)),
    ];
  }
  return words.flatMap((word, at) => [
    word,
    ...(at === 0 ? simd(SIMD_OPCODES.splat) : [...simd(SIMD_OPCODES.replaceLane), at]),
  ]);
}

function forPrimitive(name: PrimitiveName, { operands, wide }: Value): Instructions {
  const primitive = PRIMITIVES[name];
  if (wide)
    return [
      ...operands.map((operand, at) => (primitive.shifts && at === 1 ? operand : splat(operand))),
      ...simd(primitive.wide!),
    ];
  if (primitive.takesFloats)
    return [...operands.flatMap((operand) => [operand, OPCODES.asFloat]), ...primitive.narrow!];
  if (primitive.narrow) return [...operands, ...primitive.narrow];
  const [comparison, picksLess] = EXTREMES[name]!;
  return [
    ...(picksLess ? operands : operands.toReversed()),
    ...operands,
    ...PRIMITIVES[comparison].narrow!,
    ...PRIMITIVES.choose.narrow!,
  ];
}

export function instructionsFor(value: Value): Instructions {
  const { kind, operands, key, wide } = value;
  const flag = asFlag(value);
  if (flag) return [ZERO, ...flag, ...PRIMITIVES.subtract.narrow!];
  switch (kind) {
    case 'constant':
      return [OPCODES.const, ...signed(key | 0)];
    case 'read':
      return access(operands[0]!, wide);
    case 'splat':
    case 'lanes':
      return forLanes(operands);
    case 'lane':
      return [operands[0]!, ...simd(SIMD_OPCODES.extractLane), operands[1]!.key];
    default:
      return forPrimitive(kind as PrimitiveName, value);
  }
}
