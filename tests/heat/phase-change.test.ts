import { describe, expect, it } from 'vitest';
import * as core from '../../src/heat/core.ts';
import { boilingPoint, HEAT_MATERIALS, HeatNetwork, waterAt } from '../../src/heat/index.ts';
import { bisect, erf, expectBooksToClose, expectWithin, run, ZERO_CELSIUS } from './support.ts';

describe('1 kg of ice at 263.15 K, given 1 kW', () => {
  const network = new HeatNetwork();
  const ice = network.addPart({ name: 'ice', material: 'ice', mass: 1, T: 263.15, power: 1000 });
  const seconds = Array.from({ length: 3100 }, () => ({ events: network.step(1), T: ice.T }));
  const joulesAt = (T: number): number => 1000 * seconds.filter((second) => second.T === T).length;

  it('holds 273.15 K for 334 kJ', () => expectWithin(joulesAt(273.15), 334e3, 3340));

  it('rises at 4186 J/kgK', () => {
    expectWithin(100e3 / (seconds[600]!.T - seconds[500]!.T), 4186, 1e-6);
  });

  it('holds 373.15 K for 2.26 MJ', () => expectWithin(joulesAt(373.15), 2.26e6, 2000));

  it('reports each change once', () => {
    expect(seconds.flatMap((second) => second.events)).toEqual([
      { kind: 'phase', part: ice, from: 'solid', to: 'liquid' },
      { kind: 'phase', part: ice, from: 'liquid', to: 'gas' },
    ]);
  });

  it('ends the same in a single step', () => {
    const hasty = new HeatNetwork();
    const steam = hasty.addPart({ material: 'ice', mass: 1, T: 263.15, power: 1000 });
    expect(hasty.step(3100)).toMatchObject([{ to: 'liquid' }, { from: 'liquid', to: 'gas' }]);
    expectWithin(steam.T, ice.T, 1e-9);
  });
});

describe('plateaus', () => {
  it('counts enthalpy from the solid at 0 K', () => {
    const water = new HeatNetwork().addPart({ material: 'water', volume: 0.002, T: 293.15 });
    expectWithin(water.H, 2 * (2100 * 273.15 + 334e3 + 4186 * 20), 1e-6);
  });

  it('starts ice frozen and water liquid at the melting point', () => {
    const network = new HeatNetwork({ ambient: ZERO_CELSIUS });
    expect(network.addPart({ material: 'ice', mass: 1 })).toMatchObject({
      phase: 'solid',
      melted: 0,
    });
    expect(network.addPart({ material: 'water', mass: 1 })).toMatchObject({
      phase: 'liquid',
      melted: 1,
    });
  });

  it('keeps the phase until freezing is complete', () => {
    const network = new HeatNetwork();
    const water = network.addPart({ material: 'water', mass: 1, T: ZERO_CELSIUS });
    expect(network.add(water, -167e3)).toEqual([]);
    expect(water).toMatchObject({ phase: 'liquid', T: ZERO_CELSIUS });
    expectWithin(water.melted, 0.5, 1e-12);
    expect(network.add(water, -168e3)).toMatchObject([{ from: 'liquid', to: 'solid' }]);
  });

  it('leaves a half-boiled part alone when reset to its boiling point', () => {
    const network = new HeatNetwork();
    const water = network.addPart({ material: 'water', mass: 1, T: 373.15 });
    network.add(water, 1.13e6);
    network.setTemperature(water, 373.15);
    expectWithin(water.boiled, 0.5, 1e-12);
  });

  it('melts as much ice as the water can pay for', () => {
    const network = new HeatNetwork();
    const ice = network.addPart({ material: 'ice', mass: 1, T: ZERO_CELSIUS });
    const water = network.addPart({ material: 'water', mass: 1, T: ZERO_CELSIUS + 40 });
    network.join(ice, water, 1e12);
    run(network, 7200, 3600);
    expectWithin(ice.melted, (4186 * 40) / 334e3, 1e-9);
    expectBooksToClose(network);
  });

  it("moves a melting front as Stefan's solution does", () => {
    const { water } = HEAT_MATERIALS;
    const network = new HeatNetwork();
    const rod = network.grid({
      material: { ...water, startsLiquid: false },
      nx: 100,
      dx: 0.0005,
      section: 1,
      T: ZERO_CELSIUS,
      edge: { left: ZERO_CELSIUS + 50 },
    });
    run(network, 3600, 10);
    const stefan = (water.melt.c * 50) / water.melt.latent;
    const lambda = bisect((x) => x * Math.exp(x * x) * erf(x) - stefan / Math.sqrt(Math.PI), 0, 2);
    const exact = 2 * lambda * Math.sqrt((water.k / (water.density * water.melt.c)) * 3600);
    const front = rod.cells.reduce((depth, cell) => depth + 0.0005 * cell.melted, 0);
    expectWithin(front, exact, 0.01 * exact);
  });

  it('solves a plain step on which moving every part at once would circle', () => {
    const { water, ice } = core.COOKING_MATERIALS;
    const state = core.createState();
    core.addPart(state, { material: water, mass: 1, T: 500 });
    core.addPart(state, { material: ice, mass: 10, T: 270, power: -100 });
    core.join(state, 0, 1, 100);
    core.step(state, 3600);
    expect(state.parts).toMatchObject([{ phase: 'liquid' }, { T: ZERO_CELSIUS }]);
    expectWithin(core.temperatureOf(state, 0), 280.59, 0.01);
    const { drift, total } = core.ledgerOf(state);
    expectWithin(drift, 0, 1e-9 * total);
  });

  it('carries two fronts through 300 cells in one plain step', () => {
    const state = core.createState();
    const material = core.COOKING_MATERIALS.ice;
    const edge = { left: 470, right: 220 };
    const rod = core.addRod(state, { material, nx: 300, dx: 1e-5, section: 1, T: 250, edge });
    core.step(state, 1e6);
    expect([0, 150, 299].map((cell) => state.parts[cell]!.phase)).toEqual([
      'gas',
      'liquid',
      'solid',
    ]);
    expectWithin(core.rodTemperatureAt(state, rod, 0.0015), 345, 0.01);
    const { drift, total } = core.ledgerOf(state);
    expectWithin(drift, 0, 1e-9 * total);
  });

  it('lets a sink draw only what a part has', () => {
    const network = new HeatNetwork();
    const part = network.addPart({ material: 'water', mass: 1, power: -1e6 });
    const held = part.H;
    network.step(10);
    expect(part).toMatchObject({ T: 0, H: 0, phase: 'solid' });
    expectWithin(network.ledger().supplied, -held, 1e-6);
  });
});

it.each([
  [0, 99.97],
  [1000, 96.65],
  [2000, 93.32],
  [3000, 89.97],
])('water at %d m boils at %d °C', (altitude, degrees) => {
  expectWithin(boilingPoint(altitude) - ZERO_CELSIUS, degrees, 0.01);
  const network = new HeatNetwork();
  const pot = network.addPart({ material: waterAt(altitude), mass: 1, power: 2000 });
  run(network, 300, 10);
  expect(pot.T).toBe(boilingPoint(altitude));
});
