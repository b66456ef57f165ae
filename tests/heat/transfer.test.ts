import { describe, expect, it } from 'vitest';
import * as core from '../../src/heat/core.ts';
import { HeatNetwork } from '../../src/heat/index.ts';
import { bisect, expectBooksToClose, expectWithin, PLAIN, run, ZERO_CELSIUS } from './support.ts';

const STEFAN_BOLTZMANN = 5.670374419e-8;

/** The temperature of a lone part after some plain steps, which have no sub-steps. */
function afterPlainSteps(spec: core.PartSpec, seconds: number, dt: number): number {
  const state = core.createState();
  core.addPart(state, spec);
  for (let tick = 0; tick < seconds / dt; tick++) core.step(state, dt);
  return core.temperatureOf(state, 0);
}

describe('cooling in air', () => {
  /** τ = mc / hA = 200 s. */
  const spec = { material: PLAIN, mass: 1, T: 393.15, area: 0.2, h: 25 };
  const exact = 293.15 + 100 / Math.E;

  function errorAfterTau(dt: number): number {
    const network = new HeatNetwork();
    const part = network.addPart(spec);
    run(network, 200, dt);
    return part.T - exact;
  }

  it('is exponential with τ = mc / hA', () => expectWithin(errorAfterTau(1), 0, 1e-4));

  it.each([100, 20, 4])('quarters its error when a plain step of %d s is halved', (dt) => {
    const [coarse, fine] = [dt, dt / 2].map((each) => afterPlainSteps(spec, 200, each) - exact);
    expectWithin(coarse! / fine!, 4, 0.1);
  });

  it('is third order in steps that need no dividing', () => {
    expectWithin(errorAfterTau(4) / errorAfterTau(2), 8, 0.1);
  });

  it.each([200, 100, 20])('is within 1 mK in steps of %d s', (dt) => {
    expectWithin(errorAfterTau(dt), 0, 1e-3);
  });

  it("follows the network's ambient unless the part has its own", () => {
    const network = new HeatNetwork({ ambient: 280 });
    const outside = network.addPart({ material: PLAIN, mass: 1, area: 1 });
    const inOven = network.addPart({ material: PLAIN, mass: 1, area: 1, T: 280, ambient: 450 });
    network.ambient = 260;
    network.step(1e6);
    expectWithin(outside.T, 260, 1e-9);
    expectWithin(inOven.T, 450, 1e-9);
    inOven.ambient = null;
    network.step(1e6);
    expectWithin(inOven.T, 260, 1e-9);
  });
});

describe('two joined parts', () => {
  it.each([0.1, 10, 3600])('meet at the weighted mean in steps of %d s, and never cross', (dt) => {
    const network = new HeatNetwork();
    const hot = network.addPart({ material: 'copper', mass: 2, T: 400 });
    const cold = network.addPart({ material: 'aluminium', mass: 1, T: 300 });
    network.join(hot, cold, 120);
    const gaps = Array.from({ length: 2000 }, () => {
      network.step(dt);
      return hot.T - cold.T;
    });
    expect(Math.min(...gaps)).toBeGreaterThan(-1e-9);
    expectWithin(hot.T, (760 * 400 + 880 * 300) / (760 + 880), 1e-9);
    expectBooksToClose(network);
  });

  it('obey a conductance written between steps', () => {
    const network = new HeatNetwork();
    const part = network.addPart({ material: PLAIN, mass: 1, T: 300 });
    const link = network.join(network.addPart({ fixed: true, T: 400 }), part, 0);
    network.step(100);
    expect(part.T).toBe(300);
    link.conductance = 10;
    expect(link.flow).toBe(1000);
    run(network, 100, 0.5);
    expectWithin(part.T, 400 - 100 / Math.E, 1e-3);
  });
});

describe('radiation', () => {
  it.each([0.01, 3600])(
    'settles a bead between gas and walls at 218.7 °C, in steps of %d s',
    (dt) => {
      const diameter = 0.706e-3;
      const area = Math.PI * diameter ** 2;
      const network = new HeatNetwork();
      const bead = network.addPart({
        material: { density: 8500, c: 400, k: 20, emissivity: 0.9 },
        volume: (area * diameter) / 6,
        T: ZERO_CELSIUS + 25,
        area,
        h: 0,
        radiates: true,
        ambient: ZERO_CELSIUS + 400,
      });
      network.join(bead, network.addPart({ fixed: true, T: ZERO_CELSIUS + 200 }), 400 * area);
      run(network, 2000 * dt, dt);
      expectWithin(bead.T - ZERO_CELSIUS, 218.7, 0.05);
    },
  );

  it('cools a body in empty space as the closed form does, in one step or in plain ones', () => {
    const exact = (1000 ** -3 + (3 * 0.9 * STEFAN_BOLTZMANN * 60) / 1000) ** (-1 / 3);
    const spec = { material: PLAIN, mass: 1, T: 1000, area: 1, h: 0, radiates: true, ambient: 0 };
    const network = new HeatNetwork();
    const body = network.addPart(spec);
    network.step(60);
    expectWithin(body.T, exact, 0.01);
    const [coarse, fine] = [0.5, 0.25].map((dt) => afterPlainSteps(spec, 60, dt) - exact);
    expectWithin(fine!, 0, 0.01);
    expectWithin(coarse! / fine!, 4, 0.1);
  });

  it('finds the glow of a fierce source from cold in one long step', () => {
    const network = new HeatNetwork({ ambient: 3 });
    const wire = network.addPart({
      material: PLAIN,
      mass: 1e-6,
      area: 1e-3,
      h: 0,
      radiates: true,
      power: 1000,
    });
    run(network, 7200, 3600);
    const balance = (T: number): number => 0.9 * STEFAN_BOLTZMANN * 1e-3 * T ** 4 - 1000;
    expectWithin(wire.T, bisect(balance, 0, 1e4), 0.01);
    expectBooksToClose(network);
  });
});

describe('the ledger', () => {
  it('books power and pulses as supplied, and resets to the boundary', () => {
    const network = new HeatNetwork();
    const part = network.addPart({ material: PLAIN, mass: 1, T: 300 });
    part.power = 500;
    network.step(4);
    network.add(part, 1000);
    network.setTemperature(part, 301);
    expect(network.ledger()).toEqual({
      stored: 1000,
      supplied: 3000,
      boundary: -2000,
      drift: 0,
      total: 301_000,
    });
  });

  it('passes whatever a bath is given out through the boundary', () => {
    const network = new HeatNetwork();
    const bath = network.addPart({ fixed: true, T: 350, power: 10, area: 1 });
    network.add(bath, 100);
    network.step(5);
    expect(bath.T).toBe(350);
    expect(network.ledger()).toMatchObject({ stored: 0, supplied: 150, boundary: -150 });
  });
});
