// The third pass: from one invocation's code to a whole job's, four neighbours in a row at a time.
import { WORD_BYTES, WORKGROUP } from '../../kernels/memory-map.ts';
import { bitsUpTo } from '../ir/bits.ts';
import { type Body, Code } from '../ir/code.ts';
import { operate, splat, sum } from '../ir/operate.ts';
import { trailingZeros } from '../ir/primitives.ts';
import { LANES, TRUE, type Value, ZERO } from '../ir/value.ts';
import type { LoweredKernel } from '../lower/lower.ts';
import { inFourLanes } from './lanes.ts';
import { asSpread, inLanes } from './spread.ts';

/** Writes the body for 0, `step`, and so on below `end`. */
function countUp(code: Code, end: number, step: number, write: (count: Value) => void): void {
  if (end <= step) return end > 0 ? write(ZERO) : undefined;
  code.block((done) => {
    const counter = code.declare(ZERO, false, bitsUpTo(end - 1, trailingZeros(step)));
    code.loop(() => {
      const count = code.get(counter);
      write(count);
      code.when(operate('less', end - step - 1, count), () => code.breakTo(done));
      code.set(counter, sum(count, step));
    });
  });
}

export function vectorise({
  phases,
  x,
  y,
  parameters,
  workgroupSize,
  workgroups,
  workgroupWords,
}: LoweredKernel): Body {
  const code = new Code();
  const [across, up] = [workgroupSize[0] * workgroups[0], workgroupSize[1] * workgroups[1]];
  // Invocations that share nothing need not be taken a workgroup at a time, and memory prefers whole rows.
  const [width, height] = workgroupWords > 0 || phases.length > 1 ? workgroupSize : [across, up];

  function writePhase(phase: Body, left: Value, bottom: Value): void {
    countUp(code, height, 1, (row) =>
      countUp(code, width, LANES, (column) => {
        const inputs = new Map(parameters.map((parameter) => [parameter, asSpread(parameter)]));
        inputs.set(x, asSpread(sum(left, column), 1)).set(y, asSpread(sum(bottom, row)));
        const mask =
          width % LANES === 0 ? TRUE : operate('less', inLanes(asSpread(column, 1)), width);
        code.addAll(inFourLanes(phase, inputs, mask));
      }),
    );
  }

  countUp(code, up, height, (bottom) =>
    countUp(code, across, width, (left) => {
      countUp(code, workgroupWords * WORD_BYTES, LANES * WORD_BYTES, (offset) =>
        code.store(sum(offset, WORKGROUP), splat(ZERO)),
      );
      for (const phase of phases) writePhase(phase, left, bottom);
    }),
  );
  return code.body;
}
