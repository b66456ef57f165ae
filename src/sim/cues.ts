import { progress } from '../engine/math/scalar.ts';

/** What the probes last said of a piece of food. */
export interface Doneness {
  readonly browning: number;
  readonly dryness: number;
  /** The share of it that is char. */
  readonly charred: number;
}

/** What rises from food, each 0..1. Wisps, sound, captions and scripted cooks all go by these. */
export interface Cues {
  readonly steam: number;
  readonly aroma: number;
  readonly smoke: number;
}

/** Less than this of a cue, of smoke or of a source's 0 to 10 cannot be seen. */
export const UNSEEN = 0.01;

export const NO_CUES: Cues = { steam: 0, aroma: 0, smoke: 0 };

/** Cooler than the first, food gives nothing off. */
const WISP_KELVIN = [303, 328] as const;
/** A dry surface still lets a little steam through from inside. */
const INNER_STEAM = 0.2;
const STEAMING_WETNESS = 0.3;
export const AROMA_BROWNING = [0.05, 0.7] as const;
/** Smoke starts before there is any char, so that it is a warning. */
const SMOKE_WARNING_BROWNING = [0.62, 0.85] as const;
const WARNING_SMOKE = 0.35;
const FULL_SMOKE_CHARRED = 0.6;
/** Off the heat, char only smoulders. */
const SMOULDER = 0.3;

export function cuesOf(doneness: Doneness, kelvin: number, heated: boolean): Cues {
  const warmth = progress(kelvin, ...WISP_KELVIN);
  const wetness = heated ? progress(1 - doneness.dryness, 0, STEAMING_WETNESS) : 0;
  const charring = progress(doneness.charred, 0, FULL_SMOKE_CHARRED);
  const burning = Math.max(
    WARNING_SMOKE * progress(doneness.browning, ...SMOKE_WARNING_BROWNING),
    charring,
  );
  return {
    steam: warmth * Math.max(wetness, INNER_STEAM) * (1 - burning),
    aroma: warmth * progress(doneness.browning, ...AROMA_BROWNING) * (1 - charring),
    smoke: warmth * burning * (heated ? 1 : SMOULDER),
  };
}

export function strongestCues(all: readonly Cues[]): Cues {
  const strongest = (cue: keyof Cues): number => Math.max(0, ...all.map((cues) => cues[cue]));
  return { steam: strongest('steam'), aroma: strongest('aroma'), smoke: strongest('smoke') };
}
