import { HeatNetwork } from '../../src/heat/index.ts';
import { count, figure, withSpread } from '../report/figures.ts';
import { atMost, target } from '../report/target.ts';
import type { Section } from '../section.ts';
import { race, repeating } from '../timing.ts';

const CELL_COUNTS = [1000, 10_000, 100_000];
const STEP_SECONDS = 0.1;
const NANOSECONDS_PER_MS = 1e6;
/** The largest rod outgrows the cache. A cost that went as n^1.15 would already show as 2. */
const MOST_GROWTH = 2;

function heatedRod(nx: number): HeatNetwork {
  const network = new HeatNetwork();
  network.grid({
    name: 'rod',
    material: 'steel',
    nx,
    dx: 0.001,
    thickness: 0.01,
    edge: { left: 500, right: 300 },
  });
  return network;
}

export const HEAT_SECTION: Section = {
  name: 'heat',
  title: 'The thermal network',
  about: 'One step of a steel rod with both ends held, on the CPU.',
  async run({ settings, progress }) {
    await progress('rods', 0);
    const rods = CELL_COUNTS.map(heatedRod);
    const timings = await race(
      rods.map((rod) => repeating(() => rod.step(STEP_SECONDS))),
      settings,
    );
    const rows = timings.map((timing, index) => {
      const cells = CELL_COUNTS[index]!;
      return {
        cells,
        ...timing,
        nanosecondsPerCell: (timing.medianMs * NANOSECONDS_PER_MS) / cells,
      };
    });
    const growth = rows.at(-1)!.nanosecondsPerCell / rows[0]!.nanosecondsPerCell;
    return {
      data: rows,
      tables: [
        {
          headings: ['Cells', 'ms a step', 'ns a cell'],
          rows: rows.map((row) => [
            count(row.cells),
            withSpread(row.medianMs, row.spread),
            figure(row.nanosecondsPerCell),
          ]),
        },
      ],
      plots: [
        {
          title: 'ms a step',
          xLabel: 'cells',
          x: CELL_COUNTS,
          lines: [{ label: 'rod', y: rows.map((row) => row.medianMs) }],
        },
      ],
      targets: [
        target('Thermal network: growth of time a cell', atMost(MOST_GROWTH), [
          { value: growth, note: '1,000 to 100,000 cells' },
        ]),
      ],
    };
  },
};
