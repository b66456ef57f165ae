// How a value differs across four neighbouring invocations. Most addresses only step from lane to
// lane, and knowing that turns four loads into one.
import { bitsUpTo } from '../ir/bits.ts';
import { laneByLane, operate, sum } from '../ir/operate.ts';
import { type PrimitiveName, PRIMITIVES } from '../ir/primitives.ts';
import { constant, type Value, wordOf } from '../ir/value.ts';

/** Three steps that are smaller come nowhere near the sign bit. */
const SMALL_STEP = 1 << 16;

/** Lane n holds `base + n × step`. A base that is wide has a step of 0. */
export interface Spread {
  readonly base: Value;
  readonly step: number;
}

export function asSpread(base: Value, step = 0): Spread {
  return base.wide && step !== 0 ? asSpread(inLanes({ base, step })) : { base, step: step | 0 };
}

export function isUniform({ base, step }: Spread): boolean {
  return !base.wide && step === 0;
}

/** As one value, which is narrow only if it is uniform. */
export function inLanes({ base, step }: Spread): Value {
  return step === 0
    ? base
    : sum(
        base,
        laneByLane((at) => constant(at * step)),
      );
}

/** The step of the result, if the operation on the bases alone gives its base. */
function stepOf(name: PrimitiveName, first: Spread, second: Spread): number | undefined {
  const { fold } = PRIMITIVES[name];
  if (name === 'add' || name === 'subtract') return fold(first.step, second.step, 0);
  const word = second.step === 0 ? wordOf(second.base) : undefined;
  if (word === undefined) return undefined;
  if (name === 'multiply' || name === 'shiftLeft') return fold(first.step, word, 0);

  // If the steps carry nothing into the base, the lanes differ in these bits alone.
  const differing = (first.step | (2 * first.step) | (3 * first.step)) >>> 0;
  if ((differing & first.base.bits) !== 0) return undefined;
  if (name === 'and' && (differing & ~word) === 0) return first.step;
  if (name === 'and' || name === 'shiftRight')
    return fold(differing, word, 0) === 0 ? 0 : undefined;
  // Lanes that differ only below a limit's lowest bit are all on one side of it.
  const isComparison = name === 'less' || name === 'lessSigned';
  const isSmall = first.step > 0 && first.step < SMALL_STEP;
  return isComparison && isSmall && (bitsUpTo(differing) & word) === 0 ? 0 : undefined;
}

export function operateOnSpreads(name: PrimitiveName, operands: readonly Spread[]): Spread {
  const [first, second] = operands;
  const areNarrow = operands.every(({ base }) => !base.wide);
  const step = areNarrow && operands.length === 2 ? stepOf(name, first!, second!) : undefined;
  if (step === undefined) return asSpread(operate(name, ...operands.map(inLanes)));
  return asSpread(operate(name, first!.base, second!.base), step);
}
