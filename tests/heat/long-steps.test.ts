import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { advance } from '../../src/heat/advance.ts';
import * as core from '../../src/heat/core.ts';
import { HeatNetwork, type PartOptions } from '../../src/heat/index.ts';
import { workspaceOf } from '../../src/heat/solver/workspace.ts';
import { build, buildWithPaths, randomNetwork, type Recipe } from './random-networks.ts';
import { bisect, expectBooksToClose, expectWithin, PLAIN } from './support.ts';

const STEFAN_BOLTZMANN = 5.670374419e-8;
const GLOWING = { mass: 0.1, area: 0.01, h: 10, radiates: true, power: 2000 };

describe('steel that is heated until it glows', () => {
  const surplusAt = (T: number): number =>
    2000 - 0.1 * (T - 293.15) - 0.7 * STEFAN_BOLTZMANN * 0.01 * (T ** 4 - 293.15 ** 4);
  const settled = bisect((T) => -surplusAt(T), 300, 2000);

  /** By the midpoint rule, in steps far shorter than its response time of 5 s. */
  function referenceAfter(seconds: number): number {
    const dt = seconds / 20_000;
    let T = 293.15;
    for (let tick = 0; tick < 20_000; tick++) {
      T += (dt / 45) * surplusAt(T + (dt / 90) * surplusAt(T));
    }
    return T;
  }

  it.each([10, 30, 120, 1e4])('is right after one step of %d s, with no false over', (dt) => {
    const network = new HeatNetwork();
    const part = network.addPart({ material: 'steel', ...GLOWING, limit: settled + 0.01 });
    expect(network.step(dt)).toEqual([]);
    expectWithin(part.T, referenceAfter(dt), 0.01);
    expectBooksToClose(network);
  });

  it('costs little more for a step that is 1e90 times as long', () => {
    const [brief, endless] = [1e3, 1e93].map((dt) => {
      const state = core.createState();
      core.addPart(state, { material: core.COOKING_MATERIALS.steel, ...GLOWING });
      advance(state, dt);
      expectWithin(core.temperatureOf(state, 0), settled, 1e-6);
      return workspaceOf(state).system.work;
    });
    expect(endless).toBeLessThan(20 * brief!);
  });
});

describe.each([1, 1e7])('a peak inside a step, with links of %d W/K', (G) => {
  // hot — middle — bath, all alike. The modes decay at (3 ± √5) / 2 times G / C.
  const [slow, fast] = [(3 - Math.sqrt(5)) / 2, (3 + Math.sqrt(5)) / 2];
  const when = Math.log(fast / slow) / (fast - slow);
  const peak = 300 + (500 * (Math.exp(-slow * when) - Math.exp(-fast * when))) / (fast - slow);

  function kindsRaised(options: object): string[] {
    const network = new HeatNetwork({ ambient: 300 });
    const middle = network.addPart({ material: PLAIN, mass: 1, ...options });
    network.join(network.addPart({ material: PLAIN, mass: 1, T: 800 }), middle, G);
    network.join(middle, network.addPart({ fixed: true }), G);
    const kinds = network.step(1e6).map(({ kind }) => kind);
    expectWithin(middle.T, 300, 1e-3);
    return kinds;
  }

  it.each<[string[], (T: number) => object]>([
    [['over'], (T) => ({ limit: T })],
    [['ignite'], (T) => ({ material: { ...PLAIN, ignition: T } })],
    [['over'], (T) => ({ held: true, material: { ...PLAIN, E: 1, alpha: 1, sigmaMax: T - 300 } })],
    [['phase', 'phase'], (T) => ({ material: { ...PLAIN, melt: { T, latent: 0, c: 1000 } } })],
  ])(
    'raises %j if it passes the threshold by 0.02 K, and not if it falls as short',
    (kinds, at) => {
      expect(kindsRaised(at(peak - 0.02))).toEqual(kinds);
      expect(kindsRaised(at(peak + 0.02))).toEqual([]);
    },
  );
});

it('boils off what the closed form says, when boiling starts early in the step', () => {
  const network = new HeatNetwork({ ambient: 363.15 });
  const pot = network.addPart({ material: 'water', mass: 1, area: 0.1, power: 1000 });
  network.step(1000);
  const warming = -4186 * Math.log(1 - 10 / 1000);
  expectWithin(pot.boiled * 2.26e6, 990 * (1000 - warming), 20);
});

it('does not pass a limit that is the temperature of its bath', () => {
  const network = new HeatNetwork({ ambient: 300 });
  const rod = network.grid({ material: PLAIN, nx: 30, dx: 0.001, section: 1, edge: { left: 400 } });
  network.join(
    rod.cells[29]!,
    network.addPart({ material: PLAIN, mass: 1, limit: 400 + 1e-9 }),
    1e3,
  );
  for (const dt of [1, 10, 1e3, 1e5]) {
    expect(network.step(dt)).toEqual([]);
    expect(Math.min(...rod.cells.map(({ T }) => T))).toBeGreaterThanOrEqual(300 - 1e-9);
  }
});

it.each<[string, string, Partial<PartOptions>]>([
  ['breaks on its way to melting', 'over phase', { material: 'aluminium', held: true, power: 1e3 }],
  ['starts above its limit and cools', 'over', { T: 2000, limit: 1900, power: -1e3 }],
  [
    'passes a dip in its strength',
    'over',
    {
      material: {
        ...PLAIN,
        E: 1,
        alpha: 1,
        sigmaMax: 1e4,
        strengthCurve: [
          [400, 1],
          [500, 0],
          [600, 1],
        ],
      },
      held: true,
      power: 1e3,
    },
  ],
])('misses nothing when a part %s at a steady rate', (_, kinds, options) => {
  const network = new HeatNetwork();
  network.addPart({ material: PLAIN, mass: 1, ...options });
  expect(network.step(1200).map(({ kind }) => kind)).toEqual(kinds.split(' '));
});

it('gives events in order of time', () => {
  const network = new HeatNetwork({ ambient: 300 });
  for (const limit of [390, 310]) {
    network.addPart({
      name: `${limit}`,
      material: PLAIN,
      mass: 1,
      area: 1,
      ambient: 400,
      T: 300,
      limit,
    });
  }
  expect(network.step(1e4).map(({ part }) => part.name)).toEqual(['310', '390']);
});

it('moves nothing when a late sub-step overflows', () => {
  const state = core.createState();
  core.addPart(state, { material: core.COOKING_MATERIALS.ice, ...GLOWING, T: 250, limit: 300 });
  core.addPart(state, { material: PLAIN, mass: 1, fixed: true, power: 1e304 });
  state.supplied = Number.MAX_VALUE - 0.9e307;
  const before = structuredClone(state);
  expect(() => advance(state, 1000)).toThrow('no finite result');
  expect(state).toStrictEqual(before);
});

describe('on random networks, one long step', () => {
  function expectOfAll(property: (recipe: Recipe) => void, numRuns: number): void {
    fc.assert(fc.property(randomNetwork, property), { seed: 31, numRuns });
  }

  function expectSameTemperatures(long: core.HeatState, short: core.HeatState): void {
    for (const [index, { T }] of short.parts.entries()) {
      expectWithin(core.temperatureOf(long, index), T, 0.05 + 1e-4 * T);
    }
  }

  function namesOf(events: core.StateEvent[]): string[] {
    return events
      .map((event) => `${event.part} ${event.kind} ${'to' in event ? event.to : ''}`)
      .sort();
  }

  it.each([
    ['fixed links', 24, build],
    ['links that follow phases', 5, buildWithPaths],
  ])('gives the temperatures and events of 50 short ones, with %s', (_, most, create) => {
    expectOfAll(({ parts, links, steps }) => {
      const recipe = { parts: parts.slice(0, most), links: links.slice(0, 2 * most), steps };
      const dt = steps[0]!;
      const [long, short] = [create(recipe, { limit: 500 }), create(recipe, { limit: 500 })];
      const events = Array.from({ length: 50 }, () => advance(short, dt / 50)).flat();
      expect(namesOf(advance(long, dt))).toEqual(namesOf(events));
      expectSameTemperatures(long, short);
    }, 12);
  });

  it('agrees with 3,000 plain steps, where those are short enough to be right', () => {
    expectOfAll(({ parts, links }) => {
      const gentle: Recipe = {
        parts: parts.slice(0, 8).map((part) => ({ ...part, mass: 1, area: part.area / 10 })),
        links: links.slice(0, 12).map(([from, hop, G]) => [from, hop, Math.min(G, 20)]),
        steps: [],
      };
      const [long, short] = [build(gentle), build(gentle)];
      advance(long, 600);
      for (let tick = 0; tick < 3000; tick++) core.step(short, 0.2);
      expectSameTemperatures(long, short);
    }, 8);
  });
});
