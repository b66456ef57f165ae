import { FireNetwork } from '../../src/fire/index.ts';
import { count, figure, withSpread } from '../report/figures.ts';
import { atMost, target } from '../report/target.ts';
import type { Section } from '../section.ts';
import { race, repeating } from '../timing.ts';

const NODE_COUNTS = [1000, 10_000];
/** These carry 6 and 14 hops, and the smaller lattice has room for both. */
const FIRE_WATTS = [10, 300];
const STEP_SECONDS = 0.1;
const NANOSECONDS_PER_MS = 1e6;
/** A step that looked at every node would show as several times this. */
const MOST_GROWTH = 1.5;

/** A square lattice of stones, with one fire in the middle that never runs out. */
function lattice(nodes: number, watts: number): FireNetwork {
  const side = Math.ceil(Math.sqrt(nodes));
  const middle = Math.floor(side / 2) * (side + 1);
  const network = new FireNetwork({ joulesPerFuel: watts });
  for (let index = 0; index < nodes; index++) {
    network.addNode(`n${index}`, index === middle ? { burning: true, fuel: 1e12 } : {});
    if (index % side > 0) network.connect(`n${index}`, `n${index - 1}`);
    if (index >= side) network.connect(`n${index}`, `n${index - side}`);
  }
  return network;
}

export const FIRE_SECTION: Section = {
  name: 'fire',
  title: 'The fire network',
  about: 'One step of a square lattice with one fire in its middle, on the CPU.',
  needsGpu: false,
  async run({ settings, progress }) {
    await progress('lattices', 0);
    const cases = FIRE_WATTS.flatMap((watts) =>
      NODE_COUNTS.map((nodes) => ({ watts, nodes, network: lattice(nodes, watts) })),
    );
    const timings = await race(
      cases.map(({ network }) => repeating(() => network.step(STEP_SECONDS))),
      settings,
    );
    const rows = cases.map(({ watts, nodes, network }, index) => {
      const reached = network.nodes.filter(({ T }) => T > network.ambient).length;
      return { watts, nodes, reached, ...timings[index]! };
    });
    const lines = FIRE_WATTS.map((watts) => ({
      label: `${watts} W`,
      y: rows.filter((row) => row.watts === watts).map((row) => row.medianMs),
    }));
    const growths = lines.map(({ label, y }) => ({
      value: y.at(-1)! / y[0]!,
      note: `1,000 to 10,000 nodes, ${label}`,
    }));
    return {
      data: rows,
      tables: [
        {
          headings: ['Fire, W', 'Nodes', 'Reached', 'ms a step', 'ns a node reached'],
          rows: rows.map((row) => [
            count(row.watts),
            count(row.nodes),
            count(row.reached),
            withSpread(row.medianMs, row.spread),
            figure((row.medianMs * NANOSECONDS_PER_MS) / row.reached),
          ]),
        },
      ],
      plots: [{ title: 'ms a step', xLabel: 'nodes', x: NODE_COUNTS, lines }],
      targets: [target('Fire network: growth of time a step', atMost(MOST_GROWTH), growths)],
    };
  },
};
