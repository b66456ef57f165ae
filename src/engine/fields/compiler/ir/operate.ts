// Makes values, folding constants and simplifying as it goes.
import { isNonNegative, possibleBits } from './bits.ts';
import { ALL_ONES, type PrimitiveName, PRIMITIVES, trailingZeros } from './primitives.ts';
import { constant, LANE_NUMBERS, node, TRUE, type Value, wordOf, ZERO } from './value.ts';

/** A number stands for that constant. */
export type Operand = Value | number;

/** Where no operand is negative, the other signedness gives the same and is cheaper, or tells more. */
const IF_NON_NEGATIVE: Partial<Record<PrimitiveName, PrimitiveName>> = {
  divideSigned: 'divide',
  remainderSigned: 'remainder',
  shiftRightSigned: 'shiftRight',
  minSigned: 'min',
  maxSigned: 'max',
  less: 'lessSigned',
  toFloat: 'toFloatSigned',
};

const ASSOCIATIVE = new Set<PrimitiveName>(['add', 'and', 'or', 'xor']);
const UNCHANGED_BY_ZERO = new Set<PrimitiveName>(['add', 'subtract', 'or', 'xor', 'max']);

/** A mask or a shift that wipes out one term of a sum with no carries is applied to the other alone. */
function throughSum(name: PrimitiveName, sum: Value, word: number): Value | undefined {
  const [first, second] = sum.operands;
  if (sum.kind !== 'add' || (first!.bits & second!.bits) !== 0) return undefined;
  const kept = sum.operands.filter(({ bits }) => PRIMITIVES[name].fold(bits, word, 0) !== 0);
  return kept.length === 1 ? operate(name, kept[0]!, word) : undefined;
}

function withConstant(name: PrimitiveName, value: Value, word: number): Value | undefined {
  const isPowerOfTwo = word !== 0 && (word & (word - 1)) === 0;
  if (word === 0 && (UNCHANGED_BY_ZERO.has(name) || PRIMITIVES[name].shifts)) return value;
  if (ASSOCIATIVE.has(name) && value.kind === name && value.operands[1]!.kind === 'constant') {
    return operate(name, value.operands[0]!, operate(name, value.operands[1]!, word));
  }
  switch (name) {
    case 'multiply':
      return isPowerOfTwo ? operate('shiftLeft', value, trailingZeros(word)) : undefined;
    case 'divide':
      return isPowerOfTwo ? operate('shiftRight', value, trailingZeros(word)) : undefined;
    case 'remainder':
      if (value.bits < word) return value;
      return isPowerOfTwo ? operate('and', value, word - 1) : undefined;
    case 'and':
      return (value.bits & ~word) === 0 ? value : throughSum(name, value, word);
    case 'shiftRight':
      return throughSum(name, value, word);
    case 'min':
      return value.bits <= word ? value : undefined;
    case 'less':
      return value.bits < word ? TRUE : undefined;
    default:
      return undefined;
  }
}

function simplified(name: PrimitiveName, operands: readonly Value[]): Value | undefined {
  const [first, second, third] = operands as [Value, Value?, Value?];
  const [a, b, c] = operands.map(wordOf);
  if (operands.every(({ kind }) => kind === 'constant')) {
    return constant(PRIMITIVES[name].fold(a!, b!, c!));
  }
  if (third) {
    if (c === undefined) return first.key === second!.key ? first : undefined;
    return c === 0 ? second : first;
  }
  if (a !== undefined && PRIMITIVES[name].commutes) return operate(name, second!, first);
  const shortened = b === undefined ? undefined : withConstant(name, first, b);
  const cheaper = IF_NON_NEGATIVE[name];
  return (
    shortened ??
    (cheaper && operands.every(isNonNegative) ? operate(cheaper, ...operands) : undefined)
  );
}

/** Wide if any operand is. */
export function operate(name: PrimitiveName, ...given: readonly Operand[]): Value {
  const operands = given.map((each) => (typeof each === 'number' ? constant(each) : each));
  const simpler = simplified(name, operands);
  if (simpler) return simpler;
  const bits = possibleBits(name, operands) >>> 0;
  if (bits === 0) return ZERO;
  const wide = operands.some((operand) => operand.wide);
  if (wide && (!PRIMITIVES[name].wide || (PRIMITIVES[name].shifts && operands[1]!.wide))) {
    return laneByLane((at) => operate(name, ...operands.map((operand) => lane(operand, at))));
  }
  return node(name, operands, wide, bits);
}

export function not(truth: Value): Value {
  return operate('xor', truth, TRUE);
}

export function sum(...terms: readonly Operand[]): Value {
  return terms.reduce<Value>((total, term) => operate('add', total, term), ZERO);
}

export function read(address: Value, wide = false): Value {
  return node('read', [address], wide, ALL_ONES);
}

export function laneByLane(wordIn: (at: number) => Value): Value {
  const words = LANE_NUMBERS.map(wordIn);
  return node('lanes', words, true, words.reduce((bits, word) => bits | word.bits, 0) >>> 0);
}

export function lane(value: Value, at: number): Value {
  const [first, second] = value.operands;
  if (!value.wide) return value;
  if (value.kind === 'lanes') return value.operands[at]!;
  // So that addresses which differ by a constant are taken apart only once.
  if (value.kind === 'add' && second!.kind === 'constant') return sum(lane(first!, at), second!);
  return node('lane', [value, constant(at)], false, value.bits);
}

export function anyLane(truth: Value): Value {
  return truth.wide ? node('any', [truth], false, ALL_ONES) : truth;
}

export function splat(value: Value): Value {
  return value.wide ? value : node('splat', [value], true, value.bits);
}
