// What WGSL's operators and built-in functions mean, in primitives. Where WebAssembly would do
// otherwise, it is put right here.
import { SIGN_BIT } from '../ir/bits.ts';
import { not, operate } from '../ir/operate.ts';
import type { PrimitiveName } from '../ir/primitives.ts';
import type { Value } from '../ir/value.ts';
import type { Meaning } from './tree.ts';
import type { Concrete } from './types.ts';

/** By the type of the operands. A type that is left out is refused. */
export type Overloads = Readonly<Partial<Record<Concrete, Meaning>>>;

const same: Meaning = (value) => value;

function primitive(name: PrimitiveName): Meaning {
  return (...operands) => operate(name, ...operands);
}

function integers(unsigned: PrimitiveName, signed = unsigned): Overloads {
  return { u32: primitive(unsigned), i32: primitive(signed) };
}

function bitwise(name: PrimitiveName): Overloads {
  return { ...integers(name), bool: primitive(name) };
}

function derived(from: Overloads, derive: (meaning: Meaning) => Meaning): Overloads {
  return Object.fromEntries(Object.entries(from).map(([type, meaning]) => [type, derive(meaning)]));
}

const swapped =
  (meaning: Meaning): Meaning =>
  (left, right) =>
    meaning(right, left);
const negated =
  (meaning: Meaning): Meaning =>
  (left, right) =>
    not(meaning(left, right));

/** Where a division would trap, WGSL gives what dividing by 1 gives. */
function division(unsigned: PrimitiveName, signed: PrimitiveName): Overloads {
  function overflows(dividend: Value, divisor: Value): Value {
    return operate('and', operate('equal', dividend, SIGN_BIT), operate('equal', divisor, -1));
  }
  return {
    u32: (dividend, divisor) => operate(unsigned, dividend, operate('max', divisor, 1)),
    i32(dividend, divisor) {
      const traps = operate('or', operate('equal', divisor, 0), overflows(dividend, divisor));
      return operate(signed, dividend, operate('choose', 1, divisor, traps));
    },
  };
}

const LESS = integers('less', 'lessSigned');
const negative: Meaning = (value) => operate('subtract', 0, value);
const select: Meaning = (whenFalse, whenTrue, truth) =>
  operate('choose', whenTrue, whenFalse, truth);

export const COMPARISONS: Readonly<Record<string, Overloads>> = {
  '==': bitwise('equal'),
  '!=': derived(bitwise('equal'), negated),
  '<': LESS,
  '>': derived(LESS, swapped),
  '>=': derived(LESS, negated),
  '<=': derived(derived(LESS, swapped), negated),
};

export const BINARY: Readonly<Record<string, Overloads>> = {
  ...COMPARISONS,
  '+': integers('add'),
  '-': integers('subtract'),
  '*': { ...integers('multiply'), f32: primitive('multiplyFloats') },
  '/': division('divide', 'divideSigned'),
  '%': division('remainder', 'remainderSigned'),
  '&': bitwise('and'),
  '|': bitwise('or'),
  '^': integers('xor'),
  '<<': integers('shiftLeft'),
  '>>': integers('shiftRight', 'shiftRightSigned'),
};

export const UNARY: Readonly<Record<string, Overloads>> = {
  '-': { i32: negative, f32: (value) => operate('xor', value, SIGN_BIT) },
  '~': { i32: not, u32: not },
  '!': { bool: not },
};

export const SELECT: Overloads = { bool: select, i32: select, u32: select, f32: select };

/** Those whose operands and result are all of one type. */
export const FUNCTIONS = new Map<string, Overloads & { readonly operands: number }>(
  Object.entries({
    min: { operands: 2, ...integers('min', 'minSigned') },
    max: { operands: 2, ...integers('max', 'maxSigned') },
    clamp: {
      operands: 3,
      u32: (value: Value, low: Value, high: Value) =>
        operate('min', operate('max', value, low), high),
      i32: (value: Value, low: Value, high: Value) =>
        operate('minSigned', operate('maxSigned', value, low), high),
    },
    abs: {
      operands: 1,
      u32: same,
      i32: (value: Value) => operate('maxSigned', value, negative(value)),
    },
    countLeadingZeros: { operands: 1, ...integers('leadingZeros') },
    countTrailingZeros: { operands: 1, ...integers('trailingZeros') },
    countOneBits: { operands: 1, ...integers('countOnes') },
  }),
);

const isNonZero: Meaning = (value) => not(operate('equal', value, 0));
const TO_INTEGER: Overloads = { i32: same, u32: same, bool: (truth) => operate('and', truth, 1) };

/** By the type converted to. */
export const CONVERSIONS: Readonly<Record<Concrete, Overloads>> = {
  bool: { bool: same, i32: isNonZero, u32: isNonZero },
  i32: TO_INTEGER,
  u32: TO_INTEGER,
  f32: { ...integers('toFloat', 'toFloatSigned'), f32: same },
};

export const BITCAST: Overloads = { i32: same, u32: same, f32: same };

/** How each combines the word that it is given with the one that is held. A store does not. */
export const ATOMICS = new Map<string, Partial<Record<Concrete, PrimitiveName>>>(
  Object.entries({
    atomicStore: {},
    atomicAdd: { u32: 'add', i32: 'add' },
    atomicSub: { u32: 'subtract', i32: 'subtract' },
    atomicMin: { u32: 'min', i32: 'minSigned' },
    atomicMax: { u32: 'max', i32: 'maxSigned' },
    atomicAnd: { u32: 'and', i32: 'and' },
    atomicOr: { u32: 'or', i32: 'or' },
    atomicXor: { u32: 'xor', i32: 'xor' },
  } as const),
);
