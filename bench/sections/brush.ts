import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { knifeBench, knifeIn, sliceIn } from '../../src/stations/knife/measures/bench.ts';
import type { FieldBackend } from '../../src/engine/fields/backend.ts';
import type { Op } from '../../src/engine/fields/ops.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';
import { dabJob } from '../../src/stations/knife/rules/blade.ts';
import { CUTLERY } from '../../src/stations/knife/cutlery.ts';
import { TUNING } from '../../src/stations/knife/tuning.ts';
import { GRID_MIDDLE } from '../../src/engine/math/geometry.ts';
import { count, withSpread } from '../report/figures.ts';
import { atLeast, target } from '../report/target.ts';
import { withRig } from '../rig.ts';
import type { Section, Settings } from '../section.ts';
import { race, type Timing } from '../timing.ts';

const REACHES = [4, 8, 16, 32];
/** From 8 to 32 the footprint grows 15 times. A cost that followed the slice would not grow at all. */
const LEAST_GROWTH = 6;

async function timeDabs(backend: FieldBackend, settings: Settings): Promise<Timing[]> {
  const cook = await knifeBench({ backend, tuning: DEFAULT_TUNING }, 'cold', ['jam']);
  const contenders = REACHES.map((reachTexels) => {
    const tool = { ...CUTLERY.butter_knife, reachTexels };
    const job = dabJob(sliceIn(cook).faces[0], knifeIn(cook), tool, TUNING.handling, GRID_MIDDLE);
    const op: Op = { kernel: 'brush', jobs: [job] };
    return (repeats: number): Promise<void> => {
      for (let repeat = 0; repeat < repeats; repeat++) backend.run(op);
      return backend.finish();
    };
  });
  return race(contenders, settings);
}

export const BRUSH_SECTION: Section = {
  name: 'brush',
  title: 'The brush',
  about: 'One dab in the middle of the same slice, by the reach of the blade.',
  run: ({ device, settings, progress }) =>
    withRig(device, [KITCHEN_SURFACES], async (rig) => {
      await progress('dabs', 0);
      const sides = {
        GPU: await timeDabs(rig.gpu, settings),
        mirror: await timeDabs(rig.cpu, settings),
      };
      const lines = Object.entries(sides).map(([label, timings]) => ({
        label,
        y: timings.map(({ medianMs }) => medianMs),
      }));
      const rows = REACHES.map((reach, index) => [
        count(reach),
        count((2 * reach + 1) ** 2),
        ...Object.values(sides).map((timings) =>
          withSpread(timings[index]!.medianMs, timings[index]!.spread),
        ),
      ]);
      const growths = lines.map(({ label, y }) => ({ value: y.at(-1)! / y[1]!, note: label }));
      return {
        data: { reaches: REACHES, ...sides },
        tables: [{ headings: ['Reach', 'Texels', 'GPU ms', 'Mirror ms'], rows }],
        plots: [{ title: 'ms a dab', xLabel: 'reach', x: REACHES, lines }],
        targets: [target('brush: time at reach 32 ÷ at reach 8', atLeast(LEAST_GROWTH), growths)],
      };
    }),
};
