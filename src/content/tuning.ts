import type { Cooking } from '../sim/cooking.ts';
import type { SliceThermals } from '../stations/toaster/rules/warmth.ts';
import { BREADS } from './breads.ts';
import { CUTLERY } from '../stations/knife/cutlery.ts';
import { GRILL_FOODS } from './grill-foods.ts';
import { HOB_FOODS } from './hob-foods.ts';
import { PLACES } from './places.ts';
import { OVEN_BOX, ROASTS } from './roasts.ts';
import { FUELS, HEATSOURCE_SKUS } from '../sim/sources/fuels.ts';
import { HANDLING, SPREADS } from '../stations/knife/spreads.ts';
import { STANDARDS } from './standards.ts';
import { TOASTERS } from '../stations/toaster/gear.ts';
import { TORCH } from '../stations/torch/tuning.ts';
import { MEDIA, VESSELS } from '../stations/hob/vessels.ts';

/**
 * Raise this with any change to a default, a rule or a kernel that changes what a recorded cook
 * does. A replay names the version that it was cooked under.
 */
export const RULES_VERSION = 6;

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

/** Every number in here can be tuned by its dotted path, such as "breads.white.sugar". */
export const DEFAULT_TUNING = {
  cooking: COOKING,
  breads: BREADS,
  slice: SLICE,
  toasters: TOASTERS,
  spreads: SPREADS,
  cutlery: CUTLERY,
  handling: HANDLING,
  roasts: ROASTS,
  oven: OVEN_BOX,
  hobFoods: HOB_FOODS,
  grillFoods: GRILL_FOODS,
  torch: TORCH,
  vessels: VESSELS,
  media: MEDIA,
  fuels: FUELS,
  sources: HEATSOURCE_SKUS,
  places: PLACES,
  judge: STANDARDS,
};

export type Tuning = typeof DEFAULT_TUNING;
