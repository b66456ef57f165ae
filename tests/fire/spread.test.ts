import { expect, test } from 'vitest';

import { FireNetwork, PERMEABILITY } from '../../src/fire/index.ts';
import { burner, chain, METER, readings, ROOM, run, secondsToWarm } from './support.ts';

const TWELVE_HOPS = Array(12).fill(PERMEABILITY.sideBySide);
const PAPER = { fuel: 10, ignition: 500 };

test('a strong enough source lights a node 12 hops away, and a weaker one does not', () => {
  // To stay at 500 K it needs 206.85 W, and 0.64^12 of the source arrives.
  const needed = (500 - ROOM) / 0.64 ** 12;
  const strong = chain(1.05 * needed, TWELVE_HOPS, PAPER);
  expect(run(strong.network, 1000)).toContainEqual(expect.stringMatching(/spread target source$/));
  expect(strong.network.explain('target').hops).toHaveLength(12);
  expect(run(chain(0.95 * needed, TWELVE_HOPS, PAPER).network, 3000)).toEqual([]);
});

test('one weak edge stops it, until that edge is opened', () => {
  const { network, target } = chain(100_000, TWELVE_HOPS.with(5, 0.0005), PAPER);
  expect(run(network, 1000)).toEqual([]);
  expect(target.T).toBe(ROOM);
  expect(network.node('stone6').T).toBeGreaterThan(ROOM);
  network.edges[5].permeability = 0.8;
  expect(run(network, 1000)[0]).toMatch(/ignition target/);
});

test('nothing caps the hops: heat crosses 3,000 open edges', () => {
  const { network, target } = chain(100, Array(3000).fill(1), METER, { hopFactor: 1 });
  network.step(1);
  expect(target.T - ROOM).toBeCloseTo(100, 9);
});

test('heat arrives at the cut-off, and not below it', () => {
  const arrived = (watts) => {
    const { network, target } = chain(watts, [0.625], METER);
    network.step(1);
    return target.T - ROOM;
  };
  expect(arrived(1)).toBeCloseTo(0.5, 9);
  expect(arrived(0.999)).toBe(0);
});

test('a loop counts no heat twice, and the strongest path need not be the shortest', () => {
  const network = new FireNetwork();
  const source = network.addNode('source', { ...burner(1000), ...METER });
  const [near, far] = ['near', 'far'].map((name) => network.addNode(name, METER));
  network.connect(source, near, 0.9);
  network.connect(near, source, 0.5);
  network.connect(near, far, 0.9);
  network.connect(far, source, PERMEABILITY.openAir);
  const before = source.T;
  network.step(1);
  expect(near.T - ROOM).toBeCloseTo(1000 * 0.72, 9);
  expect(far.T - ROOM).toBeCloseTo(1000 * 0.72 * 0.72, 9);
  expect(source.T).toBe(before);
});

test('two fires add up, and the stronger gets the blame', () => {
  const { network } = chain(200, [1], { fuel: 1, ignition: ROOM + 200, ...METER });
  network.connect(network.addNode('candle', burner(100)), 'target', 1);
  expect(run(network, 1, 1)).toEqual(['0 ignition target', '0 spread target source']);
  const { watts, totalWatts } = network.explain('target');
  expect(watts).toBeCloseTo(160, 9);
  expect(totalWatts).toBeCloseTo(240, 9);
});

test('switched off, nothing changes; switched on, it goes on to the same bits', () => {
  const [paused, steady] = [0, 1].map(() => chain(2000, [0.8, 0.8], PAPER).network);
  run(paused, 20);
  run(steady, 20);
  paused.enabled = false;
  expect(run(paused, 500)).toEqual([]);
  expect(paused.node('source').burning).toBe(true);
  expect(readings(paused)).toEqual(readings(steady));
  paused.enabled = true;
  const events = run(paused, 200);
  expect(events).toHaveLength(3);
  expect(events).toEqual(run(steady, 200));
  expect(readings(paused)).toEqual(readings(steady));
});

test('explain gives the numbers that caused the ignition, long after the fire is out', () => {
  const { network, target } = chain(5000, [0.8, 0.3], PAPER);
  expect(network.explain(target)).toBeNull();
  let steps = 0;
  for (; !target.burning; steps++) network.step(0.01);
  network.addWater('source', 1);
  run(network, 300);
  expect(network.nodes.some(({ burning }) => burning)).toBe(false);

  const why = network.explain(target);
  expect(why).toMatchObject({
    cause: 'fire',
    source: 'source',
    sent: 5000,
    T: 500,
    ignition: 500,
  });
  expect(why.hops).toEqual([
    { name: 'stone1', watts: expect.closeTo(3200, 9) },
    { name: 'target', watts: expect.closeTo(768, 9) },
  ]);
  // Those watts, into 20 J/K that loses 1 W/K, give that temperature in the step in which it caught.
  expect(Math.ceil(secondsToWarm(why.T, why.watts) / 0.01)).toBe(steps);
  expect(why.text).toBe(
    'target reached 227 °C, and catches at 227 °C. source sent 5000 W: 3200 W at stone1, 768 W at target.',
  );
  why.hops.length = 0;
  expect(network.explain(target).hops).toHaveLength(2);
});
