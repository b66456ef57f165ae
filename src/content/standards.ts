// How the judge marks each dish.
import type { BenchStandards } from '../scoring/bench.ts';
import type { CrustStandards } from '../stations/torch/judging.ts';
import type { FireStandards } from '../stations/grill/judging/fire.ts';
import type { GrillStandards } from '../stations/grill/judging/grill.ts';
import type { HobStandards } from '../stations/hob/judging/hob.ts';
import type { RescueStandards } from '../stations/knife/judging/rescue.ts';
import type { RindStandards } from '../stations/knife/judging/rind.ts';
import type { RoastStandards } from '../stations/oven/judging.ts';
import type { Marking } from '../scoring/scorecard.ts';
import type { SpreadStandards } from '../stations/knife/judging/spread.ts';
import type { ToastStandards } from '../stations/toaster/judging.ts';

export interface Standards {
  readonly toast: ToastStandards;
  readonly spread: SpreadStandards;
  readonly rind: RindStandards;
  readonly rescue: RescueStandards;
  readonly roast: RoastStandards;
  readonly hob: HobStandards;
  readonly grill: GrillStandards;
  readonly fire: FireStandards;
  readonly crust: CrustStandards;
  readonly plate: { readonly warmth: Marking };
  readonly bench: BenchStandards;
}

export const STANDARDS: Standards = {
  toast: {
    colour: { weight: 6, full: 0.05, none: 0.25 },
    evenness: { weight: 2, full: 0.2, none: 0.45 },
    char: { weight: 2, full: 0.01, none: 0.25 },
    warmth: { weight: 1, full: 45, none: 25 },
    wrongBreadWeight: 9,
  },
  spread: {
    coverage: { weight: 14, full: 0.93, none: 0.4 },
    thickness: { weight: 6, full: 0.35, none: 1.2 },
    crumb: { weight: 5, full: 0.003, none: 0.02 },
    spill: { weight: 5, full: 0.03, none: 0.1 },
  },
  rind: {
    scatter: { weight: 7, full: 1, none: 0.4 },
    bites: { weight: 9, full: 1, none: 0.3 },
  },
  rescue: {
    char: { weight: 6, full: 0.05, none: 0.6 },
    crumb: { weight: 5, full: 0.025, none: 0.12 },
  },
  roast: {
    colour: { weight: 6, full: 0.05, none: 0.25 },
    evenness: { weight: 2, full: 0.15, none: 0.28 },
    blister: { weight: 2, full: 0.95, none: 0.5 },
    collapse: { weight: 3, full: 0.02, none: 0.3 },
    burntFrom: 1.2,
  },
  hob: {
    colour: { weight: 6, full: 0.06, none: 0.26 },
    sides: { weight: 3, full: 0.1, none: 0.4 },
    char: { weight: 3, full: 0.02, none: 0.25 },
    ends: { weight: 6, full: 0.15, none: 0.45 },
    baste: { weight: 2, full: 1, none: 0 },
    bitter: { weight: 1, full: 0.02, none: 0.3 },
    core: { weight: 10, full: 4, none: 14 },
    rest: { weight: 3, full: 0.15, none: 0.8 },
    salt: { weight: 1, full: 1, none: 0 },
    breaths: { weight: 6, full: 5, none: 0 },
    grease: { weight: 11, full: 0.1, none: 0.45 },
    helpings: { weight: 2, full: 1, none: 0.4 },
    spill: { weight: 4, full: 0.005, none: 0.15 },
  },
  grill: {
    colour: { weight: 7, full: 0.07, none: 0.27 },
    alike: { weight: 3, full: 0.2, none: 0.55 },
    char: { weight: 4, full: 0.04, none: 0.3 },
    core: { weight: 7, full: 9, none: 21 },
    flares: { weight: 4, full: 0, none: 8 },
    ash: { weight: 4, full: 0.002, none: 0.15 },
  },
  fire: {
    water: { weight: 8, full: 0, none: 1 },
    towel: { weight: 6, full: 0, none: 0.3 },
  },
  crust: {
    colour: { weight: 6, full: 0.06, none: 0.26 },
    evenness: { weight: 4, full: 0.28, none: 0.7 },
    char: { weight: 3, full: 0.02, none: 0.2 },
    crack: { weight: 8, full: 0, none: 1 },
  },
  plate: { warmth: { weight: 8, full: 45, none: 25 } },
  bench: { alarmWeight: 2, gull: { weight: 9, full: 0, none: 2 } },
};
