import { expect, test } from 'vitest';

import { FireNetwork } from '../../src/fire/index.ts';
import { HeatNetwork } from '../../src/heat/index.ts';
import { burner, chain, METER, ROOM, run } from './support.ts';

test.each([0.1, 0.7, 100])('a fire gives its fuel’s heat and no more, in steps of %s s', (dt) => {
  const network = new FireNetwork({ hopFactor: 1 });
  const match = network.addNode({ fuel: 3, burning: true });
  const meter = network.addNode(METER);
  network.connect(match, meter, 1);
  expect(run(network, 40, dt)).toEqual([`${Math.ceil(3 / dt) - 1} extinguished node0 fuel`]);
  expect(match.fuel).toBe(0);
  expect(meter.T - ROOM).toBeCloseTo(3000, 6);
  expect(network.light(match)).toEqual([]);
});

test('water puts a fire out at the threshold, and it can be lit once it has dried', () => {
  const network = new FireNetwork({ dousingWater: 2, dryingRate: 0.5 });
  const log = network.addNode('log', { burning: true });
  network.addWater(log, 1.9);
  expect(run(network, 1)).toEqual([]);
  log.water = 3;
  expect(log.watts).toBe(0);
  expect(run(network, 1)).toEqual(['0 extinguished log water']);
  expect(network.light(log)).toEqual([]);
  expect(run(network, 30)).toEqual([]);
  log.burning = true;
  expect(log.watts).toBe(1000);
});

test.each([
  ['a stone', {}],
  ['a soaked cloth', { fuel: 5, water: 50 }],
  ['ash', { combustible: true, fuel: 0 }],
  ['a controlled fire', { controlled: true, combustible: true }],
])('%s does not catch however hot it gets', (_, options) => {
  const { network, target } = chain(10_000, [0.8], options);
  expect(run(network, 300)).toEqual([]);
  expect(target.T).toBeGreaterThan(2 * target.ignition);
});

test('a controlled fire is lit on purpose, uses fuel and lights others', () => {
  const heard = [];
  const network = new FireNetwork({
    onEvent: ({ kind, node }) => heard.push([kind, node.name, node.burning]),
  });
  const hob = network.addNode('hob', { controlled: true, fuel: 50 });
  network.connect(hob, network.addNode('towel', { combustible: true }));
  expect(run(network, 200)).toEqual([]);
  network.light('hob');
  run(network, 200);
  expect(heard).toEqual([
    ['ignition', 'hob', true],
    ['ignition', 'towel', true],
    ['spread', 'towel', true],
  ]);
  expect(hob.fuel).toBeCloseTo(30, 9);
  expect(network.explain(hob).cause).toBe('lit');
});

test('a node at rest is woken by a write to it, or to a setting', () => {
  const network = new FireNetwork();
  const [rag, stone] = [network.addNode('rag', { ignition: 500 }), network.addNode()];
  run(network, 5);
  rag.T = 500;
  expect(run(network, 1)).toEqual(['0 ignition rag']);
  expect(network.explain(rag)).toMatchObject({ cause: 'heat', T: 500, hops: [] });
  network.ambient = ROOM + 100;
  run(network, 200);
  expect(stone.T).toBeCloseTo(ROOM + 100 * (1 - Math.exp(-1)), 2);
});

test('a part owns its node’s temperature, and books the fire’s heat in its ledger', () => {
  const heat = new HeatNetwork();
  const part = heat.addPart({ name: 'towel', material: 'cotton', mass: 0.01 });
  const network = new FireNetwork();
  const towel = network.addNode({ part });
  network.connect(network.addNode(burner(1000)), towel, 0.5);
  let seconds = 0;
  for (; !towel.burning; seconds++) network.step(1);
  // 13.4 J/K, from 20 to 255 °C, at 400 W.
  expect(seconds).toBe(8);
  expect(heat.ledger().supplied).toBeCloseTo(3200, 6);
  const { ignition } = part.material;
  expect(network.explain('towel')).toMatchObject({ T: ignition, ignition });
  heat.setTemperature(part, 300);
  expect(towel.T).toBe(300);
});

test('a part that is heated in its own network catches, if its material can', () => {
  const heat = new HeatNetwork();
  const network = new FireNetwork({ heat });
  for (const material of ['tinder', 'steel']) {
    heat.addPart({ name: material, material, mass: 0.001, power: 50 });
    network.addNode({ part: material });
  }
  expect(run(network, 1)).toEqual([]);
  heat.step(10);
  expect(run(network, 1)).toEqual(['0 ignition tinder']);
  expect(network.explain('tinder').cause).toBe('heat');
});

test('options in plain words mean the same', () => {
  const network = new FireNetwork({ heatPerFuel: 5, waterThreshold: 6, cutoff: 7 });
  const node = network.addNode({
    id: 'a',
    temperature: 300,
    ignitionPoint: 400,
    heatCapacity: 8,
    waterLevel: 9,
  });
  expect([network.joulesPerFuel, network.dousingWater, network.cutOff]).toEqual([5, 6, 7]);
  expect([node.name, node.T, node.ignition, node.capacity, node.water]).toEqual([
    'a',
    300,
    400,
    8,
    9,
  ]);
  expect(network.connect(node, network.addNode(), { permeability: 0.25 }).permeability).toBe(0.25);
});
