import { expect, it } from 'vitest';
import * as heat from '../../src/heat/index.ts';
import { expectWithin, PLAIN } from './support.ts';

const { HEAT_MATERIALS, HeatNetwork } = heat;

it('publishes these names and no others', () => {
  expect(Object.keys(heat).sort()).toEqual([
    'HEAT_MATERIALS',
    'HeatNetwork',
    'boilingPoint',
    'expansion',
    'runHeatCommand',
    'strengthFactor',
    'thermalStress',
    'wallConductance',
    'waterAt',
  ]);
});

it.each([
  ['castIron', 7500, 50, 450],
  ['steel', 7800, 50, 450],
  ['stainless', 7900, 17, 460],
  ['aluminium', 2800, 160, 880],
  ['copper', 8900, 380, 380],
] as const)('has the EN 12524 values for %s', (name, density, k, c) => {
  expect(HEAT_MATERIALS[name]).toMatchObject({ density, k, c });
});

it('gives thawed meat a diffusivity of 1.3e-7 m²/s', () => {
  const { k, density, melt } = HEAT_MATERIALS.meat;
  expectWithin(k / (density * melt.c), 1.3e-7, 0.01e-7);
});

it.each(Object.entries(HEAT_MATERIALS))(
  'accepts %s, and reads back any temperature',
  (_, material) => {
    const network = new HeatNetwork();
    for (const T of [10, 250, 293.15, 500, 2500]) {
      const part = network.addPart({ material, mass: 0.3, T });
      network.add(part, 1e-9);
      expectWithin(part.T, T, 1e-9);
    }
  },
);

it('has air as a gas and oil as a liquid in a room', () => {
  const network = new HeatNetwork();
  expect(network.addPart({ material: 'air', volume: 1 })).toMatchObject({
    phase: 'gas',
    melted: 1,
  });
  expect(network.addPart({ material: 'canolaOil', mass: 1 }).phase).toBe('liquid');
});

it('keeps materials from changing under a part', () => {
  const own = { ...PLAIN };
  const part = new HeatNetwork().addPart({ material: own, mass: 1 });
  own.c = 1;
  expect(part.material.c).toBe(1000);
  expect(Object.isFrozen(part.material)).toBe(true);
  expect(Object.isFrozen(HEAT_MATERIALS.water.melt)).toBe(true);
});
