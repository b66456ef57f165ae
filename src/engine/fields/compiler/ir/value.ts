// Values form a graph with no order and no side effects. Equal expressions are one node, and none
// can trap, so the emitter may work one out early, late or not at all.
import { ALL_ONES, type PrimitiveName } from './primitives.ts';

/** Words in a SIMD register, and so invocations that run together. */
export const LANES = 4;
export const LANE_NUMBERS = [0, 1, 2, 3];

export type Operator =
  | PrimitiveName
  /** A word of memory that nothing writes while the kernel runs. */
  | 'read'
  /** A wide value from one narrow one, and from four. */
  | 'splat'
  | 'lanes'
  /** A narrow value from a wide one: one lane, and whether any is true. */
  | 'lane'
  | 'any';

export interface Value {
  /** A `result` is given by a statement, or comes from outside. */
  readonly kind: Operator | 'constant' | 'result';
  /** A constant's is its word, and any other's is negative. So equal values have equal keys. */
  readonly key: number;
  readonly operands: readonly Value[];
  /** Whether it has a word for each lane. A narrow value stands for the same word in all. */
  readonly wide: boolean;
  /** The bits that can be set in it, which is also the most that it can be. */
  readonly bits: number;
}

let lastKey = 0;
/** Each node is filed under its newest operand, and so is collected with it. */
const users = new WeakMap<Value, Map<string, Value>>();

export function constant(word: number): Value {
  return { kind: 'constant', key: word >>> 0, operands: [], wide: false, bits: word >>> 0 };
}

export const ZERO = constant(0);
export const TRUE = constant(ALL_ONES);

export function wordOf(value: Value | undefined): number | undefined {
  return value?.kind === 'constant' ? value.key : undefined;
}

export function result(bits = ALL_ONES, wide = false): Value {
  return { kind: 'result', key: --lastKey, operands: [], wide, bits };
}

/** The one node for this expression, exactly as it is given. `operate` simplifies first. */
export function node(
  kind: Operator,
  operands: readonly Value[],
  wide: boolean,
  bits: number,
): Value {
  const made: Value = { kind, key: --lastKey, operands, wide, bits };
  const newest = operands.reduce((one, other) => (other.key < one.key ? other : one));
  if (newest.kind === 'constant') return made;
  const known = users.get(newest) ?? new Map<string, Value>();
  const name = [kind, wide, ...operands.map(({ key }) => key)].join();
  if (!known.has(name)) users.set(newest, known.set(name, made));
  return known.get(name)!;
}
