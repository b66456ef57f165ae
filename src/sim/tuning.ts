import { celsius } from '../heat/core.ts';

/** A value that does nothing up to `from`, and all that it can at `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** What holds for every food at every station. */
export const COOKING = {
  /** Dryness gained in a second for each unit of power, where the heat map is 1. */
  dryingRate: 0.032,
  /** Browning gained in the same way by a dry texel. */
  browningRate: 0.01365,
  /** The share of that rate at which a wet texel browns. */
  wetPace: 0.04,
  /** The browning at which char begins. */
  charFrom: 0.9,
  /** What a verb must add to count as cooking: to the colour, the middle, or the share of a liquid that has set. */
  leastCooking: { browning: 0.08, kelvin: 15, set: 0.4 },
  /** From food to still air, in W/m²K. */
  stillAirH: 12,
  /** Between two items, one on the other, in W/m²K. */
  stackedH: 40,
  /** The share of the heat from above that reaches a face through an item on it. */
  stackedHeat: 0.15,
  /** Dryness lost in a second in water, or under a food whose wetness is 1. */
  wettingRate: 0.03,
  /** The thickness of a coat that melts in a second on the hottest crumb. */
  meltingRate: 0.035,
  meltingKelvin: { from: celsius(33), to: celsius(70) },
  /** Of cheese. A dose is a second of each unit of power from above. */
  melting: {
    /** At full fluidity: how long it takes to lose its shape, and its film's mobility in a second. */
    slumpSeconds: 3,
    mobility: 1200,
    /** A crust holds it still. */
    crustBrowning: { from: 0.2, to: 0.5 },
    steamKelvin: { from: celsius(75), to: celsius(95) },
    /** How many rise in a dose and in all, their radii in grid widths, and their lift at first. */
    bubbles: { rate: 1.2, most: 60, smallest: 0.025, largest: 0.075, lift: 0.2 },
    /** In a dose: the share that a bubble grows by, and the dryness that a blister gains. */
    swelling: 0.07,
    drying: 0.035,
    /** Shallower than this, it dries as a blister does. */
    laceDepth: 0.03,
  },
  /** By the mean temperature: from raw to well done under a finger, and beads of juice on top. */
  firmingKelvin: { from: celsius(35), to: celsius(85) },
  beadingKelvin: { from: celsius(40), to: celsius(58) },
  /** Juice starts to show this far short of cooked through, and is golden this far past it. */
  juiceKelvin: { from: -24, to: 6 },
  /** How long beads take to sink back in. */
  restingSeconds: 8,
  cues: {
    /** Cooler than this, food gives nothing off. */
    wispKelvin: { from: 303, to: 328 },
    steamingWetness: { from: 0, to: 0.3 },
    /** A dry surface still lets a little steam through from inside. */
    innerSteam: 0.2,
    aromaBrowning: { from: 0.05, to: 0.7 },
    /** Some smoke comes before there is any char, so that it is a warning. */
    warningBrowning: { from: 0.62, to: 0.85 },
    warningSmoke: 0.35,
    smokingCharred: { from: 0, to: 0.6 },
    /** Off the heat, char gives this share of its smoke. */
    smoulder: 0.3,
  },
  /** Thick smoke sets the alarm off in about six seconds. A thin wisp counts for far less. */
  smokePerSecond: 0.18,
};

export const WEATHER = {
  /** For a place with none of its own. */
  gustiness: 0.4,
  gustSeconds: 2.5,
  /** From here up a gust is warned of, and lifts ash. */
  strongGust: 0.45,
  /** A full gust takes this share off a flame's target, and adds this to the pace of cooling. */
  gustFlameLoss: 0.35,
  gustCooling: 1.4,
  /** A flame loses about as much as the air loses density. */
  flameHalvesMetres: 6700,
  smokeClearsSeconds: 40,
};

/** How deep a source marks a pattern, for each unit of its fuel's unevenness and hot spot. */
export const HOT_SPOTS = { blotches: 4, blotchDepth: 0.42, middleDepth: 0.375 };

export type Cooking = typeof COOKING;
export type Weather = Readonly<typeof WEATHER>;
export type HotSpots = typeof HOT_SPOTS;

export const SHARE = { min: 0, max: 1 };

/** One range for several values of the tuning. */
export function alike<Range>(range: Range, ...keys: string[]): Record<string, Range> {
  return Object.fromEntries(keys.map((key) => [key, range]));
}

/** How far a value has come through a span, 0..1. */
export function through(value: number, { from, to }: Span): number {
  return from === to ? Number(value >= to) : Math.min(Math.max((value - from) / (to - from), 0), 1);
}
