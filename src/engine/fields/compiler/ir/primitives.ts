// The operations of the intermediate code. Every value is a 32-bit word, and a truth is all ones or
// all zeros, so that it can serve as a mask. A row says what WebAssembly does, and how to ask for it.

export interface Primitive {
  /** On unsigned words. The result is taken modulo 2³². */
  readonly fold: (first: number, second: number, third: number) => number;
  /** The instructions for one word. */
  readonly narrow?: readonly number[];
  /** The SIMD opcode for four. With none, the lanes are worked out one by one. */
  readonly wide?: number;
  readonly commutes?: true;
  /** Its instruction for one word gives 1 for true, and not all ones. */
  readonly compares?: true;
  /** Its SIMD instruction takes one count for all the lanes. */
  readonly shifts?: true;
  /** Its instruction for one word needs its operands as floats. */
  readonly takesFloats?: true;
}

export const ALL_ONES = 0xffffffff;

const AS_WORD = 0xbc;

const floats = new Float32Array(1);
const words = new Uint32Array(floats.buffer);

export function wordOfFloat(float: number): number {
  floats[0] = float;
  return words[0]!;
}

export function floatOfWord(word: number): number {
  words[0] = word;
  return floats[0]!;
}

function comparison(
  holds: (a: number, b: number) => boolean,
  narrow: number,
  wide: number,
): Primitive {
  return { fold: (a, b) => (holds(a, b) ? ALL_ONES : 0), narrow: [narrow], wide, compares: true };
}

export function trailingZeros(word: number): number {
  return word === 0 ? 32 : 31 - Math.clz32(word & -word);
}

const TABLE = {
  add: { fold: (a, b) => a + b, narrow: [0x6a], wide: 0xae, commutes: true },
  subtract: { fold: (a, b) => a - b, narrow: [0x6b], wide: 0xb1 },
  multiply: { fold: Math.imul, narrow: [0x6c], wide: 0xb5, commutes: true },
  // These four trap on a divisor of zero, and the first on overflow too.
  divideSigned: { fold: (a, b) => (a | 0) / (b | 0), narrow: [0x6d] },
  divide: { fold: (a, b) => a / b, narrow: [0x6e] },
  remainderSigned: { fold: (a, b) => (a | 0) % (b | 0), narrow: [0x6f] },
  remainder: { fold: (a, b) => a % b, narrow: [0x70] },
  and: { fold: (a, b) => a & b, narrow: [0x71], wide: 0x4e, commutes: true },
  or: { fold: (a, b) => a | b, narrow: [0x72], wide: 0x50, commutes: true },
  xor: { fold: (a, b) => a ^ b, narrow: [0x73], wide: 0x51, commutes: true },
  // Counts are taken modulo 32, as in WGSL.
  shiftLeft: { fold: (a, b) => a << b, narrow: [0x74], wide: 0xab, shifts: true },
  shiftRightSigned: { fold: (a, b) => a >> b, narrow: [0x75], wide: 0xac, shifts: true },
  shiftRight: { fold: (a, b) => a >>> b, narrow: [0x76], wide: 0xad, shifts: true },
  // WebAssembly has these only for SIMD.
  minSigned: { fold: (a, b) => Math.min(a | 0, b | 0), wide: 0xb6, commutes: true },
  min: { fold: (a, b) => Math.min(a, b), wide: 0xb7, commutes: true },
  maxSigned: { fold: (a, b) => Math.max(a | 0, b | 0), wide: 0xb8, commutes: true },
  max: { fold: (a, b) => Math.max(a, b), wide: 0xb9, commutes: true },
  equal: { ...comparison((a, b) => a === b, 0x46, 0x37), commutes: true },
  lessSigned: comparison((a, b) => (a | 0) < (b | 0), 0x48, 0x39),
  less: comparison((a, b) => a < b, 0x49, 0x3a),
  /** The first operand where the third is true. WGSL's `select` has the first two the other way round. */
  choose: { fold: (a, b, c) => (c ? a : b), narrow: [0x1b], wide: 0x52 },
  leadingZeros: { fold: Math.clz32, narrow: [0x67] },
  trailingZeros: { fold: trailingZeros, narrow: [0x68] },
  countOnes: { fold: (a) => a.toString(2).replaceAll('0', '').length, narrow: [0x69] },
  toFloatSigned: { fold: (a) => wordOfFloat(a | 0), narrow: [0xb2, AS_WORD], wide: 0xfa },
  toFloat: { fold: wordOfFloat, narrow: [0xb3, AS_WORD], wide: 0xfb },
  multiplyFloats: {
    fold: (a, b) => wordOfFloat(floatOfWord(a) * floatOfWord(b)),
    narrow: [0x94, AS_WORD],
    wide: 0xe6,
    takesFloats: true,
  },
} satisfies Record<string, Primitive>;

export type PrimitiveName = keyof typeof TABLE;
export const PRIMITIVES: Readonly<Record<PrimitiveName, Primitive>> = TABLE;
