import { describe, expect, it } from 'vitest';
import { HEAT_MATERIALS, HeatNetwork, wallConductance } from '../../src/heat/index.ts';
import { erf, expectBooksToClose, expectWithin, PLAIN, run, ZERO_CELSIUS } from './support.ts';

describe('a rod', () => {
  it.each([0.2, 1, 60])('follows the error function within 3 percent, in steps of %d s', (dt) => {
    const { k, density, c } = HEAT_MATERIALS.steel;
    const network = new HeatNetwork({ ambient: 300 });
    const rod = network.grid({
      material: 'steel',
      nx: 200,
      dx: 0.001,
      thickness: 0.01,
      edge: { left: 400 },
    });
    run(network, 60, dt);
    const depth = 2 * Math.sqrt((k / (density * c)) * 60);
    for (const x of [0, 0.005, 0.01, 0.02, 0.04, 0.06]) {
      const rise = 100 * (1 - erf(x / depth));
      expectWithin(rod.temperatureAt(x) - 300, rise, 0.03 * rise);
    }
    expectBooksToClose(network);
  });

  it('carries kAΔT/L when steady', () => {
    const network = new HeatNetwork();
    const rod = network.grid({
      material: 'copper',
      nx: 20,
      dx: 0.01,
      thickness: 0.005,
      edge: { left: 400, right: 300 },
    });
    run(network, 1e6, 1e5);
    const flow = rod.faceConductance * (400 - rod.cells[0]!.T);
    expectWithin(flow, (380 * 0.01 * 0.005 * 100) / 0.2, 1e-9);
    expectWithin(rod.temperatureAt(0.198), 301, 1e-9);
  });

  it('gives 36.6 °C for NAFEMS T3', () => {
    const network = new HeatNetwork({ ambient: ZERO_CELSIUS });
    const rod = network.grid({
      material: { density: 7200, c: 440.5, k: 35 },
      nx: 200,
      dx: 0.0005,
      section: 1,
      edge: { left: ZERO_CELSIUS, right: ZERO_CELSIUS },
    });
    const dt = 0.05;
    for (let tick = 0; tick < 32 / dt; tick++) {
      const midway = (tick + 0.5) * dt;
      network.setTemperature(rod.right!, ZERO_CELSIUS + 100 * Math.sin((Math.PI * midway) / 40));
      network.step(dt);
    }
    expectWithin(rod.temperatureAt(0.08) - ZERO_CELSIUS, 36.6, 0.05);
  });

  it('names its parts, and insulates an end that is not held', () => {
    const network = new HeatNetwork();
    const rod = network.grid({
      name: 'bar',
      material: PLAIN,
      nx: 2,
      dx: 0.1,
      section: 1,
      edge: { right: 350 },
    });
    run(network, 1e9, 1e8);
    expect(network.parts.map((part) => part.name)).toEqual(['bar[0]', 'bar[1]', 'bar.right']);
    expect(rod.left).toBeNull();
    expectWithin(rod.temperatureAt(0), 350, 1e-9);
  });

  it('steps with 100,000 cells', () => {
    const network = new HeatNetwork({ ambient: 300 });
    const rod = network.grid({
      material: PLAIN,
      nx: 100_000,
      dx: 1e-6,
      section: 1,
      edge: { left: 400, right: 300 },
    });
    network.step(1e12);
    expectWithin(rod.temperatureAt(0.025), 375, 1e-4);
  });
});

describe('a wall', () => {
  const layers = [
    { thickness: 0.1, material: 'brick' },
    { thickness: 0.05, material: HEAT_MATERIALS.insulation },
    { thickness: 0.02, k: 0.13 },
  ] as const;

  it('conducts A / Σ L/k', () => {
    expectWithin(wallConductance(3, layers), 3 / (0.1 / 0.7 + 0.05 / 0.04 + 0.02 / 0.13), 1e-12);
  });

  it('passes the same steady flow as its layers joined in series', () => {
    const network = new HeatNetwork();
    const faces = [
      network.addPart({ fixed: true, T: 295 }),
      network.addPart({ material: PLAIN, mass: 1 }),
      network.addPart({ material: PLAIN, mass: 1 }),
      network.addPart({ fixed: true, T: 265 }),
    ];
    const links = layers.map((layer, index) =>
      network.join(faces[index]!, faces[index + 1]!, wallConductance(3, [layer])),
    );
    run(network, 1e6, 1e5);
    for (const link of links) expectWithin(link.flow, 30 * wallConductance(3, layers), 1e-9);
  });
});
