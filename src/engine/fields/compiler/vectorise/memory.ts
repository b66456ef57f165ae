// Four invocations' accesses to memory: one instruction if their words are the same or in a row,
// and otherwise one for each lane. Every address is in range, so an idle lane may load.
import { WORD_BYTES } from '../../kernels/memory-map.ts';
import type { Code } from '../ir/code.ts';
import { lane, laneByLane, operate, splat, sum } from '../ir/operate.ts';
import type { PrimitiveName } from '../ir/primitives.ts';
import { LANE_NUMBERS, type Value } from '../ir/value.ts';
import { asSpread, isUniform, type Spread } from './spread.ts';

function addressIn({ base, step }: Spread, at: number): Value {
  return step === 0 ? lane(base, at) : sum(base, at * step);
}

export function loadLanes(
  address: Spread,
  load: (address: Value, wide?: boolean) => Value,
): Spread {
  if (isUniform(address)) return asSpread(load(address.base));
  if (address.step === WORD_BYTES) return asSpread(load(address.base, true));
  return asSpread(laneByLane((at) => load(addressIn(address, at))));
}

/** With an operator it is atomic, which one lane after another is. */
export function storeLanes(
  code: Code,
  mask: Value,
  address: Spread,
  value: Value,
  operator?: PrimitiveName,
): void {
  const { base, step } = address;
  if (!operator && isUniform(address) && !value.wide) return code.store(base, value);
  if (!operator && step === WORD_BYTES) {
    return code.store(
      base,
      splat(mask.wide ? operate('choose', value, code.load(base, true), mask) : value),
    );
  }
  for (const at of LANE_NUMBERS) {
    const [place, word] = [addressIn(address, at), lane(value, at)];
    code.when(lane(mask, at), () =>
      code.store(place, operator ? operate(operator, code.load(place), word) : word),
    );
  }
}
