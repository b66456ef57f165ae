import { expect, test } from 'vitest';

import { FireNetwork } from '../../src/fire/index.ts';
import { HeatNetwork } from '../../src/heat/index.ts';
import { readings } from './support.ts';

function scene() {
  const heat = new HeatNetwork();
  const [cloth, spare] = ['cloth', 'spare'].map((name) =>
    heat.addPart({ name, material: 'cotton', mass: 1 }),
  );
  const network = new FireNetwork();
  const log = network.addNode('log', { burning: true });
  const towel = network.addNode('towel', { part: cloth });
  return { network, log, towel, cloth, spare, edge: network.connect(log, towel) };
}

const stateOf = (network) => [
  readings(network),
  network.edges.map(({ permeability }) => permeability),
  [network.enabled, network.hopFactor],
];

test.each([
  [
    (s) => s.network.addNode({ name: 'rag', fuel: -1 }),
    RangeError,
    'options.fuel must be at least 0, but is -1 (node "rag")',
  ],
  [
    (s) => s.network.addNode('rag', { water: NaN }),
    RangeError,
    /options.water .* NaN \(node "rag"\)/,
  ],
  [(s) => s.network.addNode({ fuel: Infinity }), RangeError, 'options.fuel must be finite'],
  [
    (s) => s.network.addNode({ heatCapacity: 0 }),
    RangeError,
    'options.heatCapacity must be above 0',
  ],
  [(s) => s.network.addNode({ T: '300' }), TypeError, 'options.T must be a number'],
  [
    (s) => s.network.addNode({ T: 300, temperature: 300 }),
    TypeError,
    'options.temperature and options.T',
  ],
  [(s) => s.network.addNode({ burning: 1 }), TypeError, 'options.burning must be true or false'],
  [(s) => s.network.addNode({ feul: 1 }), TypeError, 'options.feul is not a known option'],
  [(s) => s.network.addNode(null), TypeError, 'options must be an object'],
  [(s) => s.network.addNode([]), TypeError, 'options must be an object'],
  [(s) => s.network.addNode('rag', 5), TypeError, 'options must be an object'],
  [(s) => s.network.addNode(''), RangeError, 'name must have at least one character'],
  [(s) => s.network.addNode('log'), RangeError, 'already a node named "log"'],
  [(s) => s.network.addNode({ part: {} }), TypeError, 'options.part must be a part'],
  [(s) => s.network.addNode({ part: 'spare' }), TypeError, 'needs the option heat'],
  [(s) => s.network.addNode({ part: s.cloth }), RangeError, 'already stands for "cloth"'],
  [
    (s) => s.network.addNode({ part: s.spare, T: 400 }),
    TypeError,
    'options.T belongs to the part "spare"',
  ],
  [
    (s) => s.network.connect('log', 'ghost'),
    RangeError,
    'b must name a node, but there is none named "ghost"',
  ],
  [(s) => s.network.connect(0, 'log'), TypeError, 'a must be a node or its name'],
  [
    (s) => s.network.connect(scene().log, 'towel'),
    RangeError,
    'a is the node "log" of another network',
  ],
  [(s) => s.network.connect('log', s.log), RangeError, '"log" cannot be connected to itself'],
  [
    (s) => s.network.connect('log', 'towel', 1.5),
    RangeError,
    'permeability must be at most 1, but is 1.5 (edge "log" to "towel")',
  ],
  [(s) => s.network.connect('log', 'towel', null), TypeError, 'permeability must be a number'],
  [
    (s) => s.network.connect('log', 'towel', { permeability: -1 }),
    RangeError,
    'options.permeability must be at least 0',
  ],
  [(s) => s.network.step(-1), RangeError, 'dt must be at least 0'],
  [(s) => s.network.step(), TypeError, 'dt must be a number'],
  [(s) => s.network.addWater('log', -1), RangeError, 'amount must be at least 0'],
  [(s) => s.network.explain('ghost'), RangeError, '"ghost"'],
  [(s) => (s.network.enabled = 0), TypeError, 'enabled must be true or false'],
  [(s) => (s.network.hopFactor = 2), RangeError, 'hopFactor must be at most 1'],
  [(s) => (s.network.onEvent = 'log'), TypeError, 'onEvent must be a function'],
  [(s) => (s.edge.permeability = NaN), RangeError, 'permeability must be a number'],
  [(s) => (s.log.fuel = -2), RangeError, '"log".fuel must be at least 0'],
  [(s) => (s.log.burning = false), RangeError, '"log" goes out only by water'],
  [(s) => (s.towel.T = 400), TypeError, '"towel".T belongs to the part "cloth"'],
  [() => new FireNetwork({ cutOff: -1 }), RangeError, 'options.cutOff must be at least 0'],
  [() => new FireNetwork({ dousingWater: 0 }), RangeError, 'options.dousingWater must be above 0'],
  [() => new FireNetwork({ burnRate: 1e31 }), RangeError, 'options.burnRate must be at most 1e+30'],
  [() => new FireNetwork({ heat: {} }), TypeError, 'options.heat must be a HeatNetwork'],
  [() => new FireNetwork({ maxHops: 3 }), TypeError, 'options.maxHops is not a known option'],
])('%s is refused by name, and changes nothing', (call, Kind, message) => {
  const parts = scene();
  const before = stateOf(parts.network);
  expect(() => call(parts)).toThrow(Kind);
  expect(() => call(parts)).toThrow(message);
  expect(stateOf(parts.network)).toEqual(before);
  expect(parts.network.addNode({ part: parts.spare }).name).toBe('spare');
});

test.each([0, 1e30])(
  'the most extreme values allowed give finite results, cooling at %s',
  (cooling) => {
    const network = new FireNetwork({ joulesPerFuel: 1e30, burnRate: 1e30 });
    const speck = network.addNode({ capacity: 1e-30, cooling, T: 1e30 });
    network.connect(network.addNode({ burning: true, fuel: 1e30 }), speck);
    for (const dt of [1e-300, 0.5, 1e30, 1e30]) network.step(dt);
    expect(Number.isFinite(speck.T)).toBe(true);
  },
);
