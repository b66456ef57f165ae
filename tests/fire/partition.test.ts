// Random networks: however a stretch of time is cut into steps, the same things happen in it.
import fc from 'fast-check';
import { expect, test } from 'vitest';

import { FireNetwork } from '../../src/fire/index.ts';
import { eventsOver, ROOM, stepsOf } from './support.ts';

const NODES = 8;
const SECONDS = 60;
/** In kelvin, watts, and units of fuel and water. */
const TOLERANCE = 1e-8;

// Round numbers, so that changes often fall together and on the ends of steps.
const node = fc.record({
  T: fc.constantFrom(ROOM, ROOM, 400, 900),
  ignition: fc.constantFrom(450, 573.15, 800),
  fuel: fc.constantFrom(0, 2.3, 8, 8, 30),
  water: fc.constantFrom(0, 0, 1, 1.08, 1.3),
  burning: fc.constantFrom(false, false, true),
  controlled: fc.constantFrom(false, false, false, false, true),
  capacity: fc.constantFrom(3, 20),
  cooling: fc.constantFrom(0, 1, 1, 4),
  burnRate: fc.constantFrom(null, 0.7, 1.9),
});
const end = fc.nat(NODES - 1);
const graph = fc.record({
  nodes: fc.array(node, { minLength: NODES, maxLength: NODES }),
  edges: fc.array(
    fc.tuple(end, end, fc.constantFrom(0.3, 0.8, 1)).filter(([a, b]) => a !== b),
    { minLength: NODES, maxLength: 2 * NODES },
  ),
});
const partition = fc.oneof(
  fc.constantFrom(0.4, 2, 20).map((dt) => stepsOf(SECONDS, dt)),
  fc.array(fc.nat(SECONDS * 1000), { minLength: 1, maxLength: 30, size: 'max' }).map((cuts) => {
    const times = [0, ...cuts.map((cut) => cut / 1000).sort((a, b) => a - b), SECONDS];
    return times.slice(1).map((time, index) => time - times[index]);
  }),
);

function historyOf({ nodes, edges }, lengths) {
  const network = new FireNetwork();
  const added = nodes.map((each) => network.addNode(each));
  for (const [a, b, permeability] of edges) network.connect(added[a], added[b], permeability);
  const events = eventsOver(network, lengths);
  const reasons = added.map((each) => network.explain(each));
  return {
    events,
    texts: reasons.map((why) => why?.text),
    numbers: added.flatMap(({ T, fuel, water }) => [T, fuel, water]),
    explained: reasons.flatMap((why) => (why ? [why.T, why.totalWatts] : [])),
  };
}

const largestGap = (first, second) =>
  Math.max(0, ...first.map((value, index) => Math.abs(value - second[index])));

test('any partition gives the events, explanations and state of a single step', () => {
  let spreads = 0;
  fc.assert(
    fc.property(graph, partition, (network, lengths) => {
      const [whole, cut] = [historyOf(network, [SECONDS]), historyOf(network, lengths)];
      spreads += whole.events.filter((event) => event.startsWith('spread')).length;
      expect([cut.events, cut.texts]).toEqual([whole.events, whole.texts]);
      expect(largestGap(cut.numbers, whole.numbers)).toBeLessThan(TOLERANCE);
      expect(largestGap(cut.explained, whole.explained)).toBeLessThan(TOLERANCE);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(spreads).toBeGreaterThan(200);
});

/** The documented rules by Euler's method, sharing no code with the library. */
function byTinySteps({ nodes, edges }, dt) {
  const all = nodes.map((each) => ({ ...each, rate: each.burnRate ?? 1 }));
  const shares = all.map((_, source) => {
    const share = all.map((_, index) => Number(index === source));
    for (let round = 0; round < NODES; round++) {
      for (const [a, b, permeability] of edges) {
        share[a] = Math.max(share[a], share[b] * 0.8 * permeability);
        share[b] = Math.max(share[b], share[a] * 0.8 * permeability);
      }
    }
    return share.with(source, 0);
  });
  const watts = new Float64Array(NODES);
  for (let step = 0; step < SECONDS / dt; step++) {
    watts.fill(0);
    for (let index = 0; index < NODES; index++) {
      const each = all[index];
      const canBurn = each.water < 1 && each.fuel > 0;
      if (each.burning && each.water >= 1) each.T = Math.min(each.T, ROOM);
      each.burning = canBurn && (each.burning || (!each.controlled && each.T >= each.ignition));
      if (!each.burning) continue;
      each.T = Math.max(each.T, each.ignition);
      each.fuel = Math.max(each.fuel - each.rate * dt, 0);
      for (let other = 0; other < NODES; other++) {
        const arriving = 1000 * each.rate * shares[index][other];
        if (arriving >= 0.5) watts[other] += arriving;
      }
    }
    for (let index = 0; index < NODES; index++) {
      const each = all[index];
      each.T += ((watts[index] - each.cooling * (each.T - ROOM)) * dt) / each.capacity;
      each.water = Math.max(each.water - 0.01 * dt, 0);
    }
  }
  return all.flatMap(({ T, fuel, water }) => [T, fuel, water]);
}

test('a single step gives what 60,000 steps of Euler’s method give, to that method’s error', () => {
  for (const network of fc.sample(graph, { seed: 2, numRuns: 12 })) {
    const { numbers } = historyOf(network, [SECONDS]);
    const errors = byTinySteps(network, 0.001).map(
      (value, index) => Math.abs(value - numbers[index]) / Math.max(value, 10),
    );
    expect(Math.max(...errors)).toBeLessThan(1e-3);
  }
});
