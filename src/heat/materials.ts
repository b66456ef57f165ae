import { celsius, freezeDeeply, type Material, type StrengthCurve } from './material.ts';

/** Effective yield strength of carbon steel, from EN 1993-1-2. */
const STEEL_STRENGTH: StrengthCurve = [
  [celsius(400), 1],
  [celsius(500), 0.78],
  [celsius(600), 0.47],
  [celsius(700), 0.23],
  [celsius(800), 0.11],
  [celsius(900), 0.06],
  [celsius(1000), 0.04],
  [celsius(1100), 0.02],
  [celsius(1200), 0],
];

/** Density, k and c follow EN 12524. The rest are typical of the metal as used, not polished. */
const METALS = {
  steel: {
    density: 7800,
    c: 450,
    k: 50,
    kLiquid: 35,
    emissivity: 0.7,
    melt: { T: celsius(1500), latent: 270e3, c: 820 },
    alpha: 12e-6,
    E: 200e9,
    sigmaMax: 400e6,
    strengthCurve: STEEL_STRENGTH,
  },
  castIron: {
    density: 7500,
    c: 450,
    k: 50,
    kLiquid: 28,
    emissivity: 0.8,
    melt: { T: celsius(1180), latent: 240e3, c: 900 },
    alpha: 11e-6,
    E: 110e9,
    sigmaMax: 250e6,
    sigmaCompression: 840e6,
  },
  stainless: {
    density: 7900,
    c: 460,
    k: 17,
    kLiquid: 28,
    emissivity: 0.4,
    melt: { T: celsius(1430), latent: 280e3, c: 800 },
    alpha: 16e-6,
    E: 200e9,
    sigmaMax: 230e6,
  },
  aluminium: {
    density: 2800,
    c: 880,
    k: 160,
    kLiquid: 90,
    emissivity: 0.1,
    melt: { T: celsius(660), latent: 397e3, c: 1180 },
    alpha: 23e-6,
    E: 70e9,
    sigmaMax: 240e6,
  },
  copper: {
    density: 8900,
    c: 380,
    k: 380,
    kLiquid: 165,
    emissivity: 0.3,
    melt: { T: celsius(1085), latent: 205e3, c: 495 },
    alpha: 17e-6,
    E: 120e9,
    sigmaMax: 210e6,
  },
} satisfies Record<string, Material>;

const BUILDING = {
  concrete: {
    density: 2300,
    c: 1000,
    k: 1.7,
    emissivity: 0.9,
    alpha: 10e-6,
    E: 30e9,
    sigmaMax: 30e6,
    sigmaTension: 2.9e6,
  },
  brick: {
    density: 1800,
    c: 840,
    k: 0.7,
    emissivity: 0.9,
    alpha: 6e-6,
    E: 15e9,
    sigmaMax: 20e6,
    sigmaTension: 2e6,
  },
  wood: {
    density: 500,
    c: 1600,
    k: 0.13,
    emissivity: 0.9,
    alpha: 5e-6,
    E: 11e9,
    sigmaMax: 40e6,
    sigmaTension: 80e6,
    ignition: celsius(300),
  },
  glass: {
    density: 2500,
    c: 750,
    k: 1,
    emissivity: 0.9,
    alpha: 9e-6,
    E: 70e9,
    sigmaMax: 45e6,
    sigmaCompression: 1000e6,
  },
  insulation: { density: 30, c: 1030, k: 0.04, emissivity: 0.9 },
} satisfies Record<string, Material>;

/** Ice and water share one enthalpy curve, so `c` is that of ice and `melt.c` that of water. */
const WATER_SUBSTANCE = {
  c: 2100,
  kGas: 0.025,
  emissivity: 0.96,
  melt: { T: celsius(0), latent: 334e3, c: 4186 },
  boil: { T: celsius(100), latent: 2.26e6, c: 2010 },
};

const SURROUNDINGS = {
  water: { ...WATER_SUBSTANCE, density: 1000, k: 0.6, kSolid: 2.2, startsLiquid: true },
  ice: { ...WATER_SUBSTANCE, density: 917, k: 2.2, kLiquid: 0.6 },
  air: { density: 1.2, c: 1950, k: 0.026, kLiquid: 0.14, boil: { T: 79, latent: 205e3, c: 1005 } },
} satisfies Record<string, Material>;

/** A moist food's `melt` is the thawing of its water, so its `c` is that of the frozen food. Its `k` is the thawed one's. */
const KITCHEN = {
  bread: {
    density: 250,
    c: 1700,
    k: 0.1,
    kSolid: 0.16,
    emissivity: 0.9,
    melt: { T: celsius(-5), latent: 115e3, c: 2600 },
    ignition: celsius(320),
  },
  butter: {
    density: 911,
    c: 2100,
    k: 0.2,
    kLiquid: 0.17,
    emissivity: 0.9,
    melt: { T: celsius(33), latent: 60e3, c: 2300 },
  },
  /** What melts is its fat, which is a third of it. */
  cheese: {
    density: 1090,
    c: 2400,
    k: 0.33,
    emissivity: 0.9,
    melt: { T: celsius(30), latent: 20e3, c: 2600 },
  },
  meat: {
    density: 1060,
    c: 1800,
    k: 0.48,
    kSolid: 1.4,
    emissivity: 0.9,
    melt: { T: celsius(-2), latent: 245e3, c: 3480 },
  },
  egg: {
    density: 1030,
    c: 1950,
    k: 0.53,
    kSolid: 1.5,
    emissivity: 0.9,
    melt: { T: celsius(-0.6), latent: 250e3, c: 3400 },
  },
  tomato: {
    density: 990,
    c: 2000,
    k: 0.57,
    kSolid: 2,
    emissivity: 0.95,
    melt: { T: celsius(-0.5), latent: 313e3, c: 3980 },
  },
  potato: {
    density: 1080,
    c: 1900,
    k: 0.55,
    kSolid: 1.7,
    emissivity: 0.9,
    melt: { T: celsius(-0.6), latent: 264e3, c: 3600 },
  },
  canolaOil: {
    density: 915,
    c: 1700,
    k: 0.17,
    kSolid: 0.2,
    emissivity: 0.9,
    melt: { T: celsius(-10), latent: 80e3, c: 2000 },
    ignition: celsius(350),
  },
  sugar: {
    density: 1590,
    c: 1250,
    k: 0.3,
    emissivity: 0.9,
    melt: { T: celsius(186), latent: 130e3, c: 2100 },
    ignition: celsius(400),
  },
  ceramic: {
    density: 2300,
    c: 840,
    k: 1.3,
    emissivity: 0.9,
    alpha: 4e-6,
    E: 70e9,
    sigmaMax: 60e6,
    sigmaCompression: 500e6,
  },
  charcoal: { density: 250, c: 1000, k: 0.08, emissivity: 0.95, ignition: celsius(350) },
  cotton: { density: 300, c: 1340, k: 0.06, emissivity: 0.8, ignition: celsius(255) },
  tinder: { density: 80, c: 1400, k: 0.05, emissivity: 0.9, ignition: celsius(230) },
} satisfies Record<string, Material>;

/** Frozen, because every network shares these. Spread one to make a variant. */
export const HEAT_MATERIALS = freezeDeeply({ ...METALS, ...BUILDING, ...SURROUNDINGS, ...KITCHEN });

export type MaterialName = keyof typeof HEAT_MATERIALS;
