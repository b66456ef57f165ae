// This checkout's mirror beside another's: whether they give the same words, and which is faster.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { CpuBackend as OtherBackend } from 'toastsim-beside/mirror';
import * as other from 'toastsim-beside/src/index.ts';

import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { SHIPPED_KERNELS } from '../../src/engine/fields/kernels/shipped.ts';
import type { KernelName } from '../../src/engine/fields/ops.ts';
import { checkParity, PARITY_SURFACES } from '../../src/engine/fields/parity/parity.ts';
import * as own from '../../src/index.ts';
import { perform } from '../../src/engine/fields/perform.ts';
import { sum } from '../../src/engine/math/scalar.ts';
import { isPerTexel } from '../kernels/copy-shader.ts';
import { denseSurface, timedOp } from '../kernels/workload.ts';
import { count, figure, withSpread } from '../report/figures.ts';
import { tableText } from '../report/markdown.ts';
import { MICROSECONDS_PER_MS, race, repeating, type Timing } from '../timing.ts';

const PARITY_SEEDS = 8;
const KERNEL_SAMPLING = { rounds: 9, sampleMs: 40 };
const DAY_SAMPLING = { rounds: 5, sampleMs: 0 };
const DAYS = [1, 15, 28];
const [TARGET, SPARE] = [0, 1];

function speedCells([ours, theirs]: readonly Timing[], unit = 1): string[] {
  return [
    withSpread(unit * ours!.medianMs, ours!.spread),
    withSpread(unit * theirs!.medianMs, theirs!.spread),
    figure(theirs!.medianMs / ours!.medianMs),
  ];
}

async function compareKernels(): Promise<void> {
  const mirrors = [new CpuBackend(PARITY_SURFACES), new OtherBackend(PARITY_SURFACES)] as const;
  const rows: string[][] = [];
  const gains: number[] = [];
  const inBoth = SHIPPED_KERNELS.filter(({ name }) =>
    existsSync(resolve(process.env.TOASTSIM_BESIDE!, 'shaders', `${name}.wgsl`)),
  );
  for (const kernel of inBoth) {
    const name = kernel.name as KernelName;
    for (const mirror of mirrors) {
      for (const surface of [TARGET, SPARE]) mirror.write(surface, denseSurface(1));
    }
    const op = timedOp(name, [TARGET], SPARE);
    const timings = await race(
      mirrors.map((mirror) => repeating(() => perform(mirror, op))),
      KERNEL_SAMPLING,
    );
    // `clear` is a fill on any mirror.
    if (isPerTexel(kernel) && name !== 'clear')
      gains.push(timings[1]!.medianMs / timings[0]!.medianMs);
    rows.push([name, ...speedCells(timings, MICROSECONDS_PER_MS)]);
  }
  // Afterwards, since extreme inputs can leave a JavaScript engine's code slower.
  for (const [at, { name }] of inBoth.entries()) {
    const { words, differing } = await checkParity(
      { cpu: mirrors[0], gpu: mirrors[1] },
      name as KernelName,
      PARITY_SEEDS,
    );
    rows[at]!.push(`${count(differing)} of ${count(words)}`);
    if (differing > 0) process.exitCode = 1;
  }
  console.log(
    tableText({
      headings: ['Kernel', 'Here, µs', 'Beside, µs', 'Speed ÷ beside', 'Differing words'],
      rows,
    }),
  );
  const mean = Math.exp(sum(gains.map(Math.log)) / gains.length);
  console.log(
    `\nOver the per-texel kernels but clear, the geometric mean is ${figure(mean)} and the least ${figure(Math.min(...gains))}.\n`,
  );
}

/** Each verifies a replay of its own, since the rules may have changed between them. */
async function compareDays(): Promise<void> {
  const rows: string[][] = [];
  for (const day of DAYS) {
    const contenders = [];
    const ticks = [];
    for (const { playDay, verifyReplay } of [own, other]) {
      const played = await playDay(day, { cook: 'careful' });
      ticks.push(count(played.ticks));
      contenders.push(repeating(() => verifyReplay(played.replay)));
    }
    rows.push([
      String(day),
      [...new Set(ticks)].join(' and '),
      ...speedCells(await race(contenders, DAY_SAMPLING)),
    ]);
  }
  console.log(
    tableText({
      headings: ['Verifying day', 'Ticks', 'Here, ms', 'Beside, ms', 'Speed ÷ beside'],
      rows,
    }),
  );
}

await compareKernels();
await compareDays();
