import { type Cooking, through } from './tuning.ts';

/** What the probes last said of one face of a piece of food. */
export interface FaceReading {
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
  /** Of a station's own smoke: a key of its `smokeAdvice`. */
  readonly cause?: string;
}

/** Less than this of a cue, of smoke or of a source's 0 to 10 cannot be seen. */
export const UNSEEN = 0.01;

export const NO_CUES: Cues = { steam: 0, aroma: 0, smoke: 0 };

export function cuesOf(
  doneness: FaceReading,
  kelvin: number,
  heated: boolean,
  tuning: Cooking['cues'],
): Cues {
  const warmth = through(kelvin, tuning.wispKelvin);
  const wetness = heated ? through(1 - doneness.dryness, tuning.steamingWetness) : 0;
  const charring = through(doneness.charred, tuning.smokingCharred);
  const burning = Math.max(
    tuning.warningSmoke * through(doneness.browning, tuning.warningBrowning),
    charring,
  );
  return {
    steam: warmth * Math.max(wetness, tuning.innerSteam) * (1 - burning),
    aroma: warmth * through(doneness.browning, tuning.aromaBrowning) * (1 - charring),
    smoke: warmth * burning * (heated ? 1 : tuning.smoulder),
  };
}

export function thickestSmoke(
  smokes: Readonly<Record<string, number>>,
): Pick<Cues, 'smoke' | 'cause'> {
  const smoke = Math.max(...Object.values(smokes));
  const cause = Object.keys(smokes).find((each) => smokes[each] === smoke)!;
  return { smoke: Math.min(smoke, 1), cause };
}

export function strongestCues(all: readonly Cues[]): Cues {
  const strongest = (cue: Exclude<keyof Cues, 'cause'>): number =>
    Math.max(0, ...all.map((cues) => cues[cue]));
  return { steam: strongest('steam'), aroma: strongest('aroma'), smoke: strongest('smoke') };
}
