// Every number of the tuning, with how far it may go.
import type { Range } from '../recipe/station.ts';
import { alike, SHARE } from '../sim/tuning.ts';
import { STATIONS } from '../stations/index.ts';
import type { Tuning } from './tuning.ts';

export interface Tunable {
  readonly path: string;
  readonly value: number;
  readonly range: Range;
}

/** By the end of a value's path. The longest match holds, and a station's own comes first. */
const RANGES: Readonly<Record<string, Range>> = {
  wetPace: SHARE,
  charFrom: { min: 0.1, max: 2 },
  stackedHeat: SHARE,
  startDryness: SHARE,
  startKelvin: { min: 240, max: 320 },
  drying: { min: 0, max: 4 },
  sugar: { min: 0, max: 4 },
  'loaf.width': { min: 0.8, max: 1.14 },
  // That is a slice's outline, and this is the food called a loaf.
  'foods.loaf.width': { min: 1, max: 2 },
  'loaf.height': { min: 0.8, max: 1.14 },
  'loaf.dome': { min: 0.1, max: 0.5 },
  'loaf.waist': { min: -0.06, max: 0.12 },
  'loaf.corner': { min: 0.02, max: 0.18 },
  strength: { min: 0, max: 2 },
  bands: { min: 0, max: 16, whole: true },
  blotches: { min: 0, max: 32, whole: true },
  ...alike(SHARE, 'bandDepth', 'blotchDepth', 'middleDepth', 'lip', 'pastLip', 'rimHeat'),
  rimWidth: { min: 0.01, max: 0.5 },
  tilt: SHARE,
  h: { min: 0, max: 2000 },
  helpings: { min: 1, max: 4, whole: true },
  count: { min: 1, max: 3, whole: true },
  width: { min: 0.2, max: 4 },
  'room.x': { min: 0.05, max: 1 },
  'room.y': { min: 0.05, max: 1 },
  thicknessMetres: { min: 0.003, max: 0.2 },
  wetness: SHARE,
  ashSticks: SHARE,
  throughKelvin: { min: 320, max: 360 },
  rise: { min: 0.1, max: 60 },
  fall: { min: 0.1, max: 60 },
  max: { min: 1, max: 10 },
  ...alike(SHARE, 'unevenness', 'hotSpot', 'hotTop', 'hotRise'),
  flareGain: { min: 0, max: 10 },
  bedSeconds: { min: 0, max: 600 },
  ...alike(SHARE, 'wind', 'gustiness', 'blowsOutFrom'),
  gustSeconds: { min: 0.5, max: 20 },
  strongGust: { min: 0.05, max: 1 },
  // At a half, a full gust leaves the windward edge no heat at all.
  gustFlameLoss: { min: 0, max: 0.5 },
  flameHalvesMetres: { min: 1000, max: 30000 },
  smokeClearsSeconds: { min: 1, max: 160 },
  bottleSeconds: { min: 0, max: 600 },
  altitudeMetres: { min: 0, max: 6000 },
  ambientKelvin: { min: 253.15, max: 323.15 },
  firstBrowningShare: SHARE,
  firstWarmingShare: SHARE,
  weight: { min: 0, max: 20 },
  full: SHARE,
  none: SHARE,
  'prompt.full': { min: 0, max: 2 },
  'prompt.none': { min: 0, max: 4 },
  'core.full': { min: 0, max: 20 },
  'core.none': { min: 0, max: 40 },
  'through.full': { min: 0, max: 20 },
  'through.none': { min: 0, max: 40 },
  'warmth.full': { min: 0, max: 100 },
  'warmth.none': { min: 0, max: 100 },
};

/** A value with no entry may go from zero to this many times its default. */
const DEFAULT_REACH = 4;

function rangeOf(path: string, defaultValue: number): Range {
  const parts = path.split('.');
  const own = STATIONS.find(({ id }) => id === parts[0])?.ranges ?? {};
  const endings = parts.map((_, first) => parts.slice(first).join('.'));
  const listed = [own, RANGES].flatMap((ranges) => endings.flatMap((end) => ranges[end] ?? []));
  const reach = DEFAULT_REACH * defaultValue || 1;
  const byDefault = { min: Math.min(0, reach), max: Math.max(0, reach) };
  // A quality's numbers are changes to others, whose names they have.
  return parts.includes('qualities') ? byDefault : (listed[0] ?? byDefault);
}

function numbersIn(branch: object, prefix: string): Tunable[] {
  return Object.entries(branch).flatMap(([key, value]: [string, unknown]) => {
    const path = prefix + key;
    // Lists are outlines and curves. A place in one is no name for a stored file to rely on.
    // What a verb wants of a food is an order, which a day changes and the scripted cooks read.
    // A material's numbers bound one another, so they have no ranges of their own.
    if (Array.isArray(value) || key === 'verbs' || path === 'materials') return [];
    if (typeof value === 'number') return [{ path, value, range: rangeOf(path, value) }];
    return typeof value === 'object' && value !== null ? numbersIn(value, `${path}.`) : [];
  });
}

export function tunablesOf(tuning: Tuning): Tunable[] {
  return numbersIn(tuning, '');
}
