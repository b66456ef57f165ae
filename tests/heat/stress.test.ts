import { describe, expect, it } from 'vitest';
import {
  expansion,
  HEAT_MATERIALS,
  HeatNetwork,
  strengthFactor,
  thermalStress,
} from '../../src/heat/index.ts';
import { expectWithin, PLAIN, run, ZERO_CELSIUS } from './support.ts';

const BAR = { ...PLAIN, E: 200e9, alpha: 12e-6, sigmaMax: 400e6 };

describe('a held bar', () => {
  it.each([1, -1])('is over once, after a change of 166.7 K with the sign %d', (sign) => {
    const rises: number[] = [];
    const network = new HeatNetwork({ onEvent: ({ part }) => rises.push(part.T - 293.15) });
    const bar = network.addPart({ material: BAR, mass: 1, held: true, power: sign * 1000 });
    const events = run(network, 200, 0.05);
    expect(events).toMatchObject([{ kind: 'over', limit: 'stress' }]);
    expectWithin(rises[0]!, sign * 166.7, 0.05);
    expectWithin(network.stress(bar), -sign * 480e6, 1);
  });

  it('fails sooner when heat has weakened it', () => {
    const network = new HeatNetwork({ ambient: ZERO_CELSIUS + 500 });
    const bar = network.addPart({ material: 'steel', mass: 1, held: true });
    // 2.4 MPa/K meets 400 MPa · (0.78 − 0.0031/K) after 85.7 K.
    expect(network.setTemperature(bar, ZERO_CELSIUS + 585)).toEqual([]);
    expect(network.setTemperature(bar, ZERO_CELSIUS + 586)).toMatchObject([{ limit: 'stress' }]);
  });

  // The change of temperature that breaks it is σ / Eα.
  it.each([
    ['concrete', -2.9e6 / (30e9 * 10e-6)],
    ['concrete', 30e6 / (30e9 * 10e-6)],
    ['glass', -45e6 / (70e9 * 9e-6)],
    ['glass', 1000e6 / (70e9 * 9e-6)],
    [{ ...BAR, sigmaMax: undefined, sigmaTension: 24e6 }, -10],
    [{ ...BAR, sigmaTension: 24e6, strengthCurve: [[0, 0.5]] }, -5],
  ] as const)('has a strength for each direction: %j breaks after %d K', (material, change) => {
    const network = new HeatNetwork({ ambient: 300 });
    const bar = network.addPart({ material, mass: 1, held: true });
    expect(network.setTemperature(bar, 300 + 0.999 * change)).toEqual([]);
    expect(network.setTemperature(bar, 300 + 1.001 * change)).toMatchObject([{ limit: 'stress' }]);
  });

  it('carries nothing once molten', () => {
    const network = new HeatNetwork();
    const bar = network.addPart({
      material: 'aluminium',
      mass: 1,
      held: true,
      T: 1000,
      reference: 300,
    });
    expect(network.stress(bar)).toBe(0);
  });
});

it('lets a free bar grow without stress', () => {
  const network = new HeatNetwork();
  const bar = network.addPart({ material: BAR, mass: 1, length: 2, T: 400, reference: 300 });
  expectWithin(bar.expansion, 2.4e-3, 1e-15);
  expect(network.stress(bar)).toBe(0);
});

it.each([
  [20, 1],
  [400, 1],
  [500, 0.78],
  [550, 0.625],
  [600, 0.47],
  [700, 0.23],
  [800, 0.11],
  [1300, 0],
])('steel at %d °C keeps %d of its strength', (degrees, factor) => {
  expectWithin(strengthFactor(HEAT_MATERIALS.steel, ZERO_CELSIUS + degrees), factor, 1e-12);
});

it('takes numbers, materials or names in its formulas', () => {
  expectWithin(expansion(12e-6, 10, 50), 6e-3, 1e-15);
  expect(expansion('steel', 10, 50)).toBe(expansion(12e-6, 10, 50));
  expectWithin(thermalStress(200e9, 12e-6, 100), 240e6, 1e-6);
  expect(thermalStress(BAR, 100)).toBe(thermalStress(200e9, 12e-6, 100));
  expect(
    strengthFactor(
      [
        [300, 1],
        [500, 0],
      ],
      350,
    ),
  ).toBe(0.75);
  expect(strengthFactor(BAR, 900)).toBe(1);
});
