import { describe, expect, it } from 'vitest';
import { HeatNetwork, type Part, runHeatCommand, wallConductance } from '../../src/heat/index.ts';
import { sum } from '../../src/engine/math/scalar.ts';
import { bisect, erf, expectBooksToClose, expectWithin, ZERO_CELSIUS } from './support.ts';

const [ICE_K, WATER_K, STEAM_K] = [2.2, 0.6, 0.025];

describe("ice grows as Stefan's solution does, in one step of a day", () => {
  const [cells, dx, day] = [30, 0.005, 86_400];
  const cold = ZERO_CELSIUS - 10;
  const stefan = (2100 * 10) / 334e3;
  const lambda = bisect((x) => x * Math.exp(x * x) * erf(x) - stefan / Math.sqrt(Math.PI), 0, 2);
  const exact = 2 * lambda * Math.sqrt((ICE_K / (1000 * 2100)) * day);

  function expectStefan(network: HeatNetwork, layers: readonly Part[]): void {
    network.step(day);
    expectWithin(sum(layers.map(({ melted }) => dx * (1 - melted))), exact, 0.005 * exact);
    expectBooksToClose(network);
  }

  it('in a rod', () => {
    const network = new HeatNetwork({ ambient: ZERO_CELSIUS });
    const rod = network.grid({
      material: 'water',
      nx: cells,
      dx,
      section: 1,
      edge: { left: cold },
    });
    expectStefan(network, rod.cells);
  });

  it('in parts joined by shapes', () => {
    const network = new HeatNetwork({ ambient: ZERO_CELSIUS });
    const layers = Array.from({ length: cells }, () =>
      network.addPart({ material: 'water', volume: dx }),
    );
    network.join(network.addPart({ fixed: true, T: cold }), layers[0]!, {
      area: 1,
      length: dx / 2,
    });
    layers
      .slice(1)
      .forEach((layer, above) => network.join(layers[above]!, layer, { area: 1, length: dx }));
    expectStefan(network, layers);
  });
});

it('settles steam, water and ice in one rod where the steady solution has them', () => {
  const network = new HeatNetwork();
  const edge = { left: 2373.15, right: 243.15 };
  const rod = network.grid({ material: 'ice', nx: 20, dx: 5e-4, section: 1, T: 250, edge });
  network.step(1e9);
  const flux = (STEAM_K * 2000 + WATER_K * 100 + ICE_K * 30) / 0.01;
  const [steamEnds, waterEnds] = [(STEAM_K * 2000) / flux, (STEAM_K * 2000 + WATER_K * 100) / flux];
  expectWithin(rod.cells[2]!.T, edge.left - (flux * 0.00125) / STEAM_K, 1e-4);
  expectWithin(rod.cells[9]!.T, 373.15 - (flux * (0.00475 - steamEnds)) / WATER_K, 1e-4);
  expectWithin(rod.cells[17]!.T, 273.15 - (flux * (0.00875 - waterEnds)) / ICE_K, 1e-4);
});

describe('a link given as a shape', () => {
  it('follows the phase until a conductance is written', () => {
    const network = new HeatNetwork({ ambient: 280 });
    const [a, b] = [0, 1].map(() => network.addPart({ material: 'water', mass: 1 }));
    const link = network.join(a!, b!, { area: 2, length: 0.5 });
    expect(link.conductance).toBe(4 * WATER_K);
    for (const part of [a!, b!]) network.setTemperature(part, 260);
    expect(link.conductance).toBe(4 * ICE_K);
    link.conductance = 0;
    network.setTemperature(a!, 250);
    network.step(1e4);
    expect([link.conductance, b!.T]).toEqual([0, 260]);
  });

  it('carries the steady flow through a wall on which ice has formed', () => {
    const network = new HeatNetwork();
    const water = network.addPart({ material: 'water', mass: 1, T: 283.15 });
    const brick = network.addPart({ material: 'brick', mass: 1, T: 233.15 });
    const link = network.join(water, brick, { area: 1, length: [0.1, 0.02] });
    const fromWater = (T: number): number => (WATER_K * 10 + ICE_K * (ZERO_CELSIUS - T)) / 0.1;
    const face = bisect((T) => (0.7 * (T - 233.15)) / 0.02 - fromWater(T), 233.15, ZERO_CELSIUS);
    expectWithin(link.flow, fromWater(face), 1e-6);
  });

  it('can be made by a command', () => {
    const network = new HeatNetwork({ ambient: 250 });
    const cube = network.addPart({ name: 'cube', material: 'water', mass: 1 });
    network.addPart({ name: 'cold', fixed: true, T: 200 });
    runHeatCommand(network, { kind: 'heat.join', a: 'cube', b: 'cold', G: { area: 1, length: 1 } });
    network.step(2100 / ICE_K);
    expectWithin(cube.T, 200 + 50 / Math.E, 0.01);
  });
});

it("takes a wall's layer in the phase that it names", () => {
  expectWithin(
    wallConductance(1, [{ thickness: 1, material: 'water', phase: 'solid' }]),
    ICE_K,
    1e-12,
  );
});

it('divides friction by the effusivity of the present phase', () => {
  const network = new HeatNetwork();
  const [ice, water] = [260, 290].map((T) => network.addPart({ material: 'water', mass: 1, T }));
  network.friction(ice!, water!, 1000);
  const ratio = (2100 * (ice!.T - 260)) / (4186 * (water!.T - 290));
  expectWithin(ratio, Math.sqrt((ICE_K * 2100) / (WATER_K * 4186)), 1e-9);
});
