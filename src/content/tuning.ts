import type { ToastStandards } from '../judge/toast.ts';
import type { Cooking } from '../kitchen/cooking.ts';
import { BREADS } from './breads.ts';
import { TOASTERS } from './toasters.ts';

/**
 * Raise this with any change to a default, a rule or a kernel that changes what a recorded cook
 * does. A replay names the version that it was cooked under.
 */
export const RULES_VERSION = 1;

const COOKING: Cooking = {
  dryingRate: 0.032,
  browningRate: 0.01365,
  wetPace: 0.04,
  charFrom: 0.9,
};

const TOAST_STANDARDS: ToastStandards = {
  colour: { weight: 6, full: 0.05, none: 0.25 },
  evenness: { weight: 2, full: 0.2, none: 0.45 },
  char: { weight: 2, full: 0.01, none: 0.25 },
  warmth: { weight: 1, full: 45, none: 25 },
  wrongBreadWeight: 9,
};

/** Every number in here can be tuned by its dotted path, such as "breads.white.sugar". */
export const DEFAULT_TUNING = {
  cooking: COOKING,
  breads: BREADS,
  toasters: TOASTERS,
  judge: { toast: TOAST_STANDARDS },
};

export type Tuning = typeof DEFAULT_TUNING;
