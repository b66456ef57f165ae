import { describe, expect, it } from 'vitest';
import * as heat from '../../src/heat/index.ts';
import { PLAIN } from './support.ts';

const { HeatNetwork, runHeatCommand } = heat;

interface Bench {
  readonly network: heat.HeatNetwork;
  readonly a: heat.Part;
  readonly b: heat.Part;
  readonly link: heat.Link;
}

type Misuse = readonly [message: string, attempt: (bench: Bench) => unknown];

function createBench(): Bench {
  const network = new HeatNetwork({ contactConductance: 1 });
  const a = network.addPart({ name: 'a', material: 'water', mass: 1, T: 350, area: 1, power: 1e3 });
  const b = network.addPart({ name: 'rod[1]', material: 'steel', mass: 1 });
  return { network, a, b, link: network.join(a, b, 5) };
}

/** What is readable now and after a step, which exposes whatever is not readable. */
function behaviourOf({ network }: Bench): unknown[] {
  const commands = [{ kind: 'heat.info' }, { kind: 'heat.state' }, { kind: 'heat.step', dt: 10 }];
  return commands.map((command) => runHeatCommand(network, command));
}

/** Stands for a caller without type checking. */
function untyped(value: unknown): never {
  return value as never;
}

const stranger = new HeatNetwork().addPart({ name: 'a', material: PLAIN, mass: 1 });

function addingPart(message: string, options: object): Misuse {
  return [message, ({ network }) => network.addPart({ material: PLAIN, mass: 1, ...options })];
}

function addingGrid(message: string, options: object): Misuse {
  return [
    message,
    ({ network }) => network.grid({ material: PLAIN, nx: 3, dx: 1, thickness: 1, ...options }),
  ];
}

function writing(target: keyof Bench, property: string, value: unknown): Misuse {
  return [property, (bench) => Object.assign(bench[target], { [property]: value })];
}

function commanding(message: string, command: unknown): Misuse {
  return [message, ({ network }) => runHeatCommand(network, command)];
}

const NUMERIC_OPTIONS = ['mass', 'T', 'ambient', 'area', 'h', 'limit', 'length', 'reference'];

const PARTS: Misuse[] = [
  ...NUMERIC_OPTIONS.flatMap((option) =>
    [NaN, Infinity, -1, '1'].map((value) =>
      addingPart(`options.${option} must`, { [option]: value }),
    ),
  ),
  addingPart('options.mass must be above 0, but is 0', { mass: 0 }),
  addingPart('mass 1e+308', { mass: 1e308 }),
  addingPart('options.volume', { mass: undefined, volume: -1 }),
  addingPart('one of mass and volume', { volume: 1 }),
  addingPart('one of mass and volume', { mass: undefined }),
  addingPart('options.power', { power: NaN }),
  addingPart('options.held', { held: 1 }),
  addingPart('options.name is taken', { name: 'a' }),
  addingPart('options.radiate is not a known option', { radiate: true }),
  addingPart('options.material is required', { material: undefined }),
  addingPart('options.material must be a material or one of', { material: 'custard' }),
  addingPart('options.material must be a material or one of', { material: 'toString' }),
  addingPart('options.material must be an object', { material: null }),
  addingPart('options.material.c is required', { material: { density: 1, k: 1 } }),
  addingPart('options.material.emissivity', { material: { ...PLAIN, emissivity: 2 } }),
  addingPart('options.material.kSolid', { material: { ...PLAIN, kSolid: -1 } }),
  addingPart('options.material.sigmaTension', { material: { ...PLAIN, sigmaTension: NaN } }),
  addingPart('options.material.melt.latent', {
    material: { ...PLAIN, melt: { T: 1, latent: -1, c: 1 } },
  }),
  addingPart('boil.T above melt.T', {
    material: { ...heat.HEAT_MATERIALS.ice, boil: { T: 1, latent: 1, c: 1 } },
  }),
  addingGrid('options.nx', { nx: 2.5 }),
  addingGrid('options.nx', { nx: 0 }),
  addingGrid('options.dx', { dx: -1 }),
  addingGrid('dx', { dx: 1e300 }),
  addingGrid('options.edge.left', { edge: { left: NaN } }),
  addingGrid('options.edge.top is not a known option', { edge: { top: 300 } }),
  addingGrid('one of thickness and section', { section: 1 }),
  addingGrid('already a part named "rod[1]"', { name: 'rod' }),
];

const CALLS: Misuse[] = [
  ['options must be an object', ({ network }) => network.addPart(untyped(undefined))],
  ['b is the same part as a', ({ network, a }) => network.join(a, 'a', 1)],
  ['b is the same part as a', ({ network, a }) => network.touch(a, a)],
  ['b is the same part as a', ({ network, a }) => network.friction(a, a, 1)],
  ['a is the part "a" of another network', ({ network, b }) => network.join(stranger, b, 1)],
  ['part is the part "a" of another network', ({ network }) => network.stress(stranger)],
  ['b must name a part', ({ network, a }) => network.join(a, 'nobody', 1)],
  ['part must be a part or its name', ({ network }) => network.add(untyped({}), 1)],
  ['conductance G', ({ network, a, b }) => network.join(a, b, -1)],
  ['conductance G.length', ({ network, a, b }) => network.join(a, b, { area: 1, length: 0 })],
  ['0 in both parts', ({ network, a, b }) => network.join(a, b, { area: 1, length: [0, 0] })],
  ['area and length', ({ network, a, b }) => network.join(a, b, { area: 1e300, length: 1e-300 })],
  ['joules', ({ network, a }) => network.add(a, NaN)],
  ['joules would take the part below absolute zero', ({ network, a }) => network.add(a, -1e9)],
  ['temperature T', ({ network, a }) => network.setTemperature(a, -1)],
  ['T 1e+308', ({ network, a }) => network.setTemperature(a, 1e308)],
  ['work', ({ network, a, b }) => network.friction(a, b, -1)],
  ...[NaN, Infinity, -1, 1e308].map((dt): Misuse => ['dt', ({ network }) => network.step(dt)]),
];

const WRITES: Misuse[] = [
  writing('network', 'ambient', NaN),
  writing('network', 'frictionToHeat', 1.5),
  writing('network', 'contactConductance', -1),
  writing('network', 'onEvent', 'log'),
  writing('a', 'power', Infinity),
  writing('a', 'h', -1),
  writing('a', 'area', undefined),
  writing('a', 'ambient', -1),
  writing('a', 'T', 300),
  writing('link', 'conductance', NaN),
];

const COMMANDS: Misuse[] = [
  commanding('command must be an object', 'heat.info'),
  commanding('command.kind must be one of', { kind: 'heat.explode' }),
  commanding('command.dt is required', { kind: 'heat.step' }),
  commanding('command.steps', { kind: 'heat.step', dt: 1, steps: 1e9 }),
  commanding('command.power', { kind: 'heat.set', part: 'a', T: 300, power: 'lots' }),
  commanding('T 1e+308', { kind: 'heat.set', part: 'a', T: 1e308, power: 0 }),
  commanding('command.Joules is not a known option', {
    kind: 'heat.add',
    part: 'a',
    joules: 1,
    Joules: 1,
  }),
  commanding('none named "z"', { kind: 'heat.state', part: 'z' }),
];

describe.each(Object.entries({ PARTS, CALLS, WRITES, COMMANDS }))('%s', (_, misuses) => {
  it.each(misuses)('says "%s" and changes nothing', (message, attempt) => {
    const bench = createBench();
    expect(() => attempt(bench)).toThrow(message);
    expect(behaviourOf(bench)).toEqual(behaviourOf(createBench()));
  });
});

it.each<readonly [string, () => unknown]>([
  ['options.ambiant is not a known option', () => new HeatNetwork(untyped({ ambiant: 300 }))],
  ['network', () => runHeatCommand(untyped({}), { kind: 'heat.info' })],
  ['area', () => heat.wallConductance(NaN, [{ thickness: 1, k: 1 }])],
  ['layers must not be empty', () => heat.wallConductance(1, [])],
  [
    'layers.0 must have exactly one of k',
    () => heat.wallConductance(1, untyped([{ thickness: 1 }])),
  ],
  ['length', () => heat.expansion(1e-5, -1, 1)],
  ['material.alpha is required', () => heat.expansion('water', 1, 1)],
  ['deltaT', () => heat.thermalStress('steel', NaN)],
  [
    'strengthCurve must be in rising order',
    () =>
      heat.strengthFactor(
        [
          [2, 1],
          [1, 1],
        ],
        300,
      ),
  ],
  ['altitude', () => heat.boilingPoint(50_000)],
  ['altitude', () => heat.waterAt(NaN)],
  [
    'x must be',
    () => new HeatNetwork().grid({ material: PLAIN, nx: 1, dx: 1, section: 1 }).temperatureAt(2),
  ],
])('says "%s"', (message, attempt) => {
  expect(attempt).toThrow(message);
});
