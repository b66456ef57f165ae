import type { BenchStandards } from '../judge/bench.ts';
import type { RoastStandards } from '../judge/roast.ts';
import type { ToastStandards } from '../judge/toast.ts';
import type { Cooking } from '../kitchen/cooking.ts';
import type { SliceThermals } from '../kitchen/toaster/warmth.ts';
import { BREADS } from './breads.ts';
import { PLACES } from './places.ts';
import { OVEN_BOX, ROASTS } from './roasts.ts';
import { FUELS, HEATSOURCE_SKUS } from './sources.ts';
import { TOASTERS } from './toasters.ts';

/**
 * Raise this with any change to a default, a rule or a kernel that changes what a recorded cook
 * does. A replay names the version that it was cooked under.
 */
export const RULES_VERSION = 2;

const COOKING: Cooking = {
  dryingRate: 0.032,
  browningRate: 0.01365,
  wetPace: 0.04,
  charFrom: 0.9,
};

const SLICE: SliceThermals = {
  kilograms: 0.028,
  squareMetres: 0.026,
  h: 18,
  wattsPerOutput: 45,
  timeScale: 5,
};

const TOAST_STANDARDS: ToastStandards = {
  colour: { weight: 6, full: 0.05, none: 0.25 },
  evenness: { weight: 2, full: 0.2, none: 0.45 },
  char: { weight: 2, full: 0.01, none: 0.25 },
  warmth: { weight: 1, full: 45, none: 25 },
  wrongBreadWeight: 9,
};

const ROAST_STANDARDS: RoastStandards = {
  colour: { weight: 6, full: 0.05, none: 0.25 },
  evenness: { weight: 2, full: 0.15, none: 0.28 },
  blister: { weight: 2, full: 0.95, none: 0.5 },
  collapse: { weight: 3, full: 0.02, none: 0.3 },
  burntFrom: 1.2,
};

const BENCH_STANDARDS: BenchStandards = { alarmWeight: 2 };

/** Every number in here can be tuned by its dotted path, such as "breads.white.sugar". */
export const DEFAULT_TUNING = {
  cooking: COOKING,
  breads: BREADS,
  slice: SLICE,
  toasters: TOASTERS,
  roasts: ROASTS,
  oven: OVEN_BOX,
  fuels: FUELS,
  sources: HEATSOURCE_SKUS,
  places: PLACES,
  judge: { toast: TOAST_STANDARDS, roast: ROAST_STANDARDS, bench: BENCH_STANDARDS },
};

export type Tuning = typeof DEFAULT_TUNING;
