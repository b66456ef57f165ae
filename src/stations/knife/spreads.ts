import { celsius } from '../../heat/core.ts';
import type { Handling, Spread } from './rules/state.ts';
import type { Curve } from '../../engine/math/curve.ts';

const PLAIN = {
  material: 'sugar',
  startKelvin: celsius(20),
  runniness: 0,
  film: 0,
  soak: 0,
  rind: 0,
} as const;

const BUTTER = {
  ...PLAIN,
  kind: 'butter',
  material: 'butter',
  yieldByKelvin: [
    [celsius(4), 0.72],
    [celsius(17), 0.54],
    [celsius(24), 0.32],
    [celsius(33), 0.1],
  ],
  soak: 0.05,
} as const;

/** For a spread that loses a third of its yield between the fridge and a warm room. */
function yielding(inRoom: number): Curve {
  return [
    [celsius(4), inRoom * 1.4],
    [celsius(20), inRoom],
    [celsius(30), inRoom * 0.9],
  ];
}

export const SPREADS = {
  fridge_butter: { ...BUTTER, name: 'Fridge butter', startKelvin: celsius(4) },
  bench_butter: { ...BUTTER, name: 'Butter', startKelvin: celsius(17) },
  soft_butter: { ...BUTTER, name: 'Soft butter', startKelvin: celsius(24) },
  jam: {
    ...PLAIN,
    name: 'Jam',
    kind: 'jam',
    yieldByKelvin: yielding(0.12),
    runniness: 0.05,
    film: 0.38,
  },
  marmalade: {
    ...PLAIN,
    name: 'Marmalade',
    kind: 'marmalade',
    yieldByKelvin: yielding(0.16),
    rind: 8,
  },
  honey: {
    ...PLAIN,
    name: 'Honey',
    kind: 'honey',
    yieldByKelvin: yielding(0.03),
    runniness: 1,
    film: 0.17,
  },
  peanut_butter: {
    ...PLAIN,
    name: 'Peanut butter',
    kind: 'peanut',
    material: 'butter',
    yieldByKelvin: yielding(0.5),
  },
  yeast_extract: { ...PLAIN, name: 'Yeast extract', kind: 'yeast', yieldByKelvin: yielding(0.3) },
} satisfies Record<string, Spread>;

export const HANDLING: Handling = {
  flatPressure: 0.045,
  anglePressure: 0.885,
  yieldByToastKelvin: [
    [celsius(21), 1],
    [celsius(35), 0.83],
    [celsius(45), 0.7],
    [celsius(70), 0.5],
  ],
  flatThickness: 0.42,
  bareAngle: 0.66,
  flow: 0.22,
  drag: 0.016,
  tear: 0.004,
  crumbStrength: 0.62,
  crush: 0.0016,
  gentleLift: 0.0068,
  fierceLift: 0.024,
  gentleFloor: 0.55,
  fierceFloor: 0.1,
  gouge: 0.005,
  rindTexels: 110,
  rindSurvival: 0.6,
};
