// Which bits of an operation's result can be set. That is enough to know that a coordinate stays in
// its tile, that an index needs no clamp, or that four lanes start on a multiple of four.
import { ALL_ONES, type PrimitiveName, trailingZeros } from './primitives.ts';
import { type Value, wordOf } from './value.ts';

export const SIGN_BIT = 0x80000000;

/** The bits of the words up to `most` that end in at least so many zeros. */
export function bitsUpTo(most: number, zeros = 0): number {
  if (most === 0 || zeros >= 32) return 0;
  const below = most > ALL_ONES ? ALL_ONES : ALL_ONES >>> Math.clz32(most);
  return (below & (ALL_ONES << zeros)) >>> 0;
}

export function isNonNegative({ bits }: Value): boolean {
  return bits < SIGN_BIT;
}

export function possibleBits(name: PrimitiveName, [first, second]: readonly Value[]): number {
  const [a, b] = [first!.bits, second?.bits ?? 0];
  const count = wordOf(second);
  const zeros = trailingZeros(a | b);
  switch (name) {
    case 'and':
      return a & b;
    case 'or':
    case 'xor':
    case 'choose':
      return a | b;
    case 'add':
      return (a & b) === 0 ? a | b : bitsUpTo(a + b, zeros);
    case 'subtract':
      // `a - min(a, b)` cannot wrap.
      return bitsUpTo(
        second!.kind === 'min' && second!.operands.includes(first!) ? a : ALL_ONES,
        zeros,
      );
    case 'multiply':
      return bitsUpTo(a * b, trailingZeros(a) + trailingZeros(b));
    case 'shiftLeft':
      return count === undefined ? ALL_ONES : a << count;
    case 'shiftRight':
      return count === undefined ? bitsUpTo(a) : a >>> count;
    case 'divide':
      return bitsUpTo(a);
    case 'min':
    case 'remainder':
      return bitsUpTo(Math.min(a, b));
    case 'max':
    case 'minSigned':
      return a | b;
    case 'maxSigned':
      return Math.min(a, b) < SIGN_BIT ? (a | b) & ~SIGN_BIT : a | b;
    default:
      return ALL_ONES;
  }
}
