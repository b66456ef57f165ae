// Cost is counted, not timed: every read of a network's lists of nodes and edges.
import { afterAll, expect, test, vi } from 'vitest';

import { FireNetwork } from '../../src/fire/index.ts';
import { burner, ROOM } from './support.ts';

const meter = vi.hoisted(() => ({ reads: 0 }));

// Test files share their modules, and these must be loaded afresh around the counting.
vi.hoisted(() => vi.resetModules());
afterAll(() => vi.resetModules());

vi.mock('../../src/fire/state.ts', async (original) => {
  const real = await original();
  const counted = (list) =>
    new Proxy(list, {
      get(target, key) {
        meter.reads++;
        return target[key];
      },
    });
  const createFire = (settings) => ({
    ...real.createFire(settings),
    nodes: counted([]),
    edges: counted([]),
  });
  return { ...real, createFire };
});

/** A square lattice, but for its last row, with one fire in the middle. */
function costOfStep(count, watts) {
  const side = Math.ceil(Math.sqrt(count));
  const middle = Math.floor(side / 2) * (side + 1);
  const network = new FireNetwork();
  for (let index = 0; index < count; index++) {
    network.addNode(`n${index}`, index === middle ? burner(watts) : {});
    if (index % side > 0) network.connect(`n${index}`, `n${index - 1}`);
    if (index >= side) network.connect(`n${index}`, `n${index - side}`);
  }
  // The first step after edges are added lists them by node.
  network.step(1);
  meter.reads = 0;
  network.step(1);
  const { reads } = meter;
  return { reads, reached: network.nodes.filter(({ T }) => T > ROOM).length, network };
}

test('a step costs the same among 1,000 nodes as among 10,000', () => {
  const [small, large] = [1000, 10_000].map((count) => costOfStep(count, 10));
  // 10 W carries 6 hops, which is a diamond of 85 nodes.
  expect([small.reached, large.reached]).toEqual([85, 85]);
  expect(small.reads).toBeGreaterThan(85);
  // Ties are settled by name, and the two lattices number their nodes differently.
  expect(large.reads / small.reads).toBeCloseTo(1, 1);
});

test('it grows with the nodes that heat reaches, as n log n at most', () => {
  const [near, far] = [10, 1e7].map((watts) => costOfStep(10_000, watts));
  const work = ({ reached }) => reached * Math.log(reached);
  expect(far.reached).toBe(2813);
  expect(far.reads / near.reads).toBeGreaterThan(far.reached / near.reached);
  expect(far.reads / near.reads).toBeLessThan(1.25 * (work(far) / work(near)));
});

test('once the fire is out and all has cooled, a step reads no node', () => {
  const { network } = costOfStep(1000, 10);
  network.addWater(
    network.nodes.find(({ burning }) => burning),
    1,
  );
  for (let step = 0; step < 50; step++) network.step(20);
  meter.reads = 0;
  network.step(1);
  expect(meter.reads).toBe(0);
});

/** The reads in one step that is long enough for a whole fuse to burn, node after node. */
function costOfFuse(count) {
  const network = new FireNetwork();
  for (let index = 0; index < count; index++) {
    network.addNode(`n${index}`, { fuel: 30, ignition: 450, burning: index === 0 });
    if (index > 0) network.connect(`n${index}`, `n${index - 1}`, 0.3);
  }
  meter.reads = 0;
  const events = network.step(1e6);
  const { reads } = meter;
  expect(events.filter(({ kind }) => kind === 'extinguished')).toHaveLength(count);
  return reads;
}

test('one long step costs in proportion to the nodes that burn in it', () => {
  expect(costOfFuse(1000) / costOfFuse(250)).toBeCloseTo(4, 0);
});
