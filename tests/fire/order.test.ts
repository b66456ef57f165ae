import fc from 'fast-check';
import { expect, test } from 'vitest';

import { addFireNode, connectFire, createFire, stepFire } from '../../src/fire/core.ts';
import { FireNetwork } from '../../src/fire/index.ts';
import { readings, run } from './support.ts';

const NODES = 12;
const STEPS = 40;
const DT = 0.5;

// Few distinct values, so that paths and sources often tie.
const node = fc.record({
  fuel: fc.constantFrom(0, 2.3, 7, 30),
  water: fc.constantFrom(0, 0, 1.05),
  burning: fc.constantFrom(false, false, false, true),
  controlled: fc.constantFrom(false, false, false, true),
  capacity: fc.constantFrom(3, 11),
  burnRate: fc.constantFrom(null, 0.7, 1.9),
});
const end = fc.nat(NODES - 1).map((index) => `n${index}`);
const edge = fc.tuple(end, end, fc.constantFrom(0.3, 0.8, 1)).filter(([a, b]) => a !== b);
const graph = fc.record({
  nodes: fc
    .array(node, { minLength: NODES, maxLength: NODES })
    .map((nodes) => nodes.map((each, index) => ({ ...each, name: `n${index}` }))),
  edges: fc.array(edge, { minLength: NODES, maxLength: 3 * NODES }),
});
const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });

function historyOf({ nodes, edges }) {
  const network = new FireNetwork();
  for (const each of nodes) network.addNode(each);
  for (const [a, b, permeability] of edges) network.connect(a, b, permeability);
  const events = run(network, STEPS, DT);
  const reasons = Object.fromEntries(nodes.map(({ name }) => [name, network.explain(name)]));
  return { events, reasons, readings: readings(network) };
}

test('shuffling the nodes and edges changes no bit, event or explanation', () => {
  let spreads = 0;
  const pairs = graph.chain((first) => {
    const turned = first.edges.map(([a, b, permeability]) => [b, a, permeability]);
    return fc.tuple(
      fc.constant(first),
      fc.record({ nodes: shuffled(first.nodes), edges: shuffled(turned) }),
    );
  });
  fc.assert(
    fc.property(pairs, ([first, second]) => {
      const history = historyOf(first);
      spreads += history.events.filter((event) => event.includes('spread')).length;
      expect(historyOf(second)).toEqual(history);
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(spreads).toBeGreaterThan(60);
});

test('the game’s plain state, saved as JSON at every step, gives the library’s bits', () => {
  fc.assert(
    fc.property(graph, ({ nodes, edges }) => {
      let state = createFire();
      const indexOf = Object.fromEntries(
        nodes.map((each) => [each.name, addFireNode(state, each)]),
      );
      for (const [a, b, permeability] of edges)
        connectFire(state, indexOf[a], indexOf[b], permeability);
      for (let step = 0; step < STEPS; step++) {
        stepFire(state, DT);
        state = JSON.parse(JSON.stringify(state));
      }
      expect(state.nodes).toMatchObject(Object.values(historyOf({ nodes, edges }).readings));
    }),
    { seed: 1, numRuns: 30 },
  );
});
