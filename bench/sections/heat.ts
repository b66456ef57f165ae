import { HeatNetwork, type MaterialName, type Part } from '../../src/heat/index.ts';
import { randomStream } from '../../src/engine/math/random.ts';
import { count, figure, withSpread } from '../report/figures.ts';
import { atMost, target } from '../report/target.ts';
import type { Section } from '../section.ts';
import { MICROSECONDS_PER_MS, race, repeating, type Sampling, type Timing } from '../timing.ts';

/** A sheet or a cube has the nearest number that it can. */
const PART_COUNTS = [1000, 10_000, 100_000];
/** A quick run has fewer rounds than this, and leaves out the largest. */
const ROUNDS_FOR_LARGEST = 3;
/** The largest network outgrows the cache. A cost that went as n^1.15 would already show as 2. */
const MOST_GROWTH = 2;

/** m. */
const CELL_SIZE = 0.01;
const CELL_FACE = { area: CELL_SIZE * CELL_SIZE, length: CELL_SIZE };
/** K. */
const START_T = 280;

interface Case {
  readonly name: string;
  readonly dimensions: number;
  /** Each cell has one of these, at random. */
  readonly materials: readonly MaterialName[];
  /** The temperatures at which one face is held in turn, so that no step finds the network at rest, K. */
  readonly faceT: readonly number[];
  readonly seconds: number;
}

const STEEL = { materials: ['steel'], faceT: [400, 300], seconds: 0.1 } as const;

const CASES: readonly Case[] = [
  { name: 'Steel rod', dimensions: 1, ...STEEL },
  { name: 'Steel sheet', dimensions: 2, ...STEEL },
  { name: 'Steel cube', dimensions: 3, ...STEEL },
  {
    name: 'Cube of copper, brick and insulation',
    dimensions: 3,
    materials: ['copper', 'brick', 'insulation'],
    faceT: [400, 300],
    seconds: 3600,
  },
  {
    name: 'Cube of water, freezing and thawing',
    dimensions: 3,
    materials: ['water'],
    faceT: [250, 300],
    seconds: 60,
  },
];

interface Lattice {
  readonly parts: number;
  step(this: void): void;
}

function createLattice({ dimensions, materials, faceT, seconds }: Case, about: number): Lattice {
  const side = Math.round(about ** (1 / dimensions));
  const random = randomStream(1, 'heat lattice');
  const network = new HeatNetwork({ ambient: START_T });
  const face = network.addPart({ fixed: true });
  const cells: Part[] = [];
  for (let index = 0; index < side ** dimensions; index++) {
    const cell = network.addPart({ material: random.pick(materials), volume: CELL_SIZE ** 3 });
    if (index % side === 0) network.join(face, cell, { ...CELL_FACE, length: CELL_SIZE / 2 });
    for (let axis = 0, stride = 1; axis < dimensions; axis++, stride *= side) {
      if (Math.floor(index / stride) % side > 0)
        network.join(cells[index - stride]!, cell, CELL_FACE);
    }
    cells.push(cell);
  }
  let steps = 0;
  return {
    parts: cells.length,
    step() {
      network.setTemperature(face, faceT[steps++ % faceT.length]!);
      network.step(seconds);
    },
  };
}

interface Row extends Timing {
  readonly name: string;
  readonly seconds: number;
  readonly parts: number;
  readonly microsecondsPerPart: number;
}

async function measure(each: Case, counts: readonly number[], sampling: Sampling): Promise<Row[]> {
  const lattices = counts.map((about) => createLattice(each, about));
  const timings = await race(
    lattices.map(({ step }) => repeating(step)),
    sampling,
  );
  return timings.map((timing, index) => {
    const { parts } = lattices[index]!;
    const microsecondsPerPart = (timing.medianMs * MICROSECONDS_PER_MS) / parts;
    return { name: each.name, seconds: each.seconds, parts, ...timing, microsecondsPerPart };
  });
}

export const HEAT_SECTION: Section = {
  name: 'heat',
  title: 'The thermal network',
  about: 'One step of a lattice of 1 cm cells with one face held, on the CPU.',
  needsGpu: false,
  async run({ settings, progress }) {
    const counts =
      settings.longRounds >= ROUNDS_FOR_LARGEST ? PART_COUNTS : PART_COUNTS.slice(0, -1);
    const series: Row[][] = [];
    for (const [index, each] of CASES.entries()) {
      await progress(each.name, index / CASES.length);
      series.push(await measure(each, counts, { ...settings, rounds: settings.longRounds }));
    }
    const growths = series.map((rows) => {
      const [least, most] = [rows[0]!, rows.at(-1)!];
      return {
        value: most.microsecondsPerPart / least.microsecondsPerPart,
        note: `${least.name}, ${count(least.parts)} to ${count(most.parts)} parts`,
      };
    });
    return {
      data: series.flat(),
      tables: [
        {
          headings: ['Lattice', 'Step, s', 'Parts', 'ms a step', 'µs a part'],
          rows: series
            .flat()
            .map((row) => [
              row.name,
              String(row.seconds),
              count(row.parts),
              withSpread(row.medianMs, row.spread),
              figure(row.microsecondsPerPart),
            ]),
        },
      ],
      plots: [
        {
          title: 'ms a step',
          xLabel: 'parts',
          x: counts,
          lines: series.map((rows) => ({
            label: rows[0]!.name,
            y: rows.map((row) => row.medianMs),
          })),
        },
      ],
      targets: [target('Thermal network: growth of time a part', atMost(MOST_GROWTH), growths)],
    };
  },
};
