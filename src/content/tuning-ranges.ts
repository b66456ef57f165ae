export interface Range {
  readonly min: number;
  readonly max: number;
  /** Whole numbers only. */
  readonly whole?: boolean;
}

const SHARE: Range = { min: 0, max: 1 };

/** By the end of a value's path. The longest match holds. */
const RANGES: Readonly<Record<string, Range>> = {
  wetPace: SHARE,
  charFrom: { min: 0.1, max: 2 },
  startDryness: SHARE,
  startKelvin: { min: 240, max: 320 },
  drying: { min: 0, max: 4 },
  sugar: { min: 0, max: 4 },
  'loaf.width': { min: 0.8, max: 1.14 },
  'loaf.height': { min: 0.8, max: 1.14 },
  'loaf.dome': { min: 0.1, max: 0.5 },
  'loaf.waist': { min: -0.06, max: 0.12 },
  'loaf.corner': { min: 0.02, max: 0.18 },
  strength: { min: 0, max: 2 },
  bands: { min: 0, max: 16, whole: true },
  bandDepth: SHARE,
  blotches: { min: 0, max: 32, whole: true },
  blotchDepth: SHARE,
  lip: SHARE,
  pastLip: SHARE,
  rimHeat: SHARE,
  rimWidth: { min: 0.01, max: 0.5 },
  kilograms: { min: 0.05, max: 5 },
  'slice.kilograms': { min: 0.005, max: 0.2 },
  'contact.kilograms': { min: 0, max: 0 },
  rimLoss: SHARE,
  tilt: SHARE,
  upperShare: SHARE,
  h: { min: 1, max: 2000 },
  depth: { min: 0.5, max: 12 },
  'contact.depth': { min: 0, max: 0 },
  helpings: { min: 1, max: 4, whole: true },
  size: { min: 0.1, max: 1 },
  thicknessMetres: { min: 0.003, max: 0.08 },
  kelvinPerOutput: { min: 5, max: 60 },
  lagSeconds: { min: 0.1, max: 30 },
  rise: { min: 0.1, max: 60 },
  fall: { min: 0.1, max: 60 },
  max: { min: 1, max: 10 },
  unevenness: SHARE,
  hotSpot: SHARE,
  hotTop: SHARE,
  hotRise: SHARE,
  flareGain: { min: 0, max: 10 },
  bedSeconds: { min: 0, max: 600 },
  wind: SHARE,
  gustiness: SHARE,
  blowsOutFrom: SHARE,
  bottleSeconds: { min: 0, max: 600 },
  most: { min: 1, max: 6, whole: true },
  'room.x': { min: 0.02, max: 0.2 },
  'room.y': { min: 0.04, max: 0.2 },
  ashSticks: SHARE,
  throughKelvin: { min: 320, max: 360 },
  flameRadius: { min: 0.05, max: 0.5 },
  altitudeMetres: { min: 0, max: 6000 },
  ambientKelvin: { min: 253.15, max: 323.15 },
  runniness: SHARE,
  film: SHARE,
  soak: SHARE,
  rind: { min: 0, max: 24, whole: true },
  reachTexels: { min: 1, max: 32, whole: true },
  pressure: { min: 0.1, max: 4 },
  load: { min: 0.005, max: 0.16 },
  furrows: SHARE,
  anglePressure: { min: 0.1, max: 3 },
  bareAngle: { min: 0.1, max: 1 },
  flow: SHARE,
  drag: SHARE,
  rindTexels: { min: 10, max: 500 },
  rindSurvival: SHARE,
  'thickness.none': { min: 0, max: 4 },
  'core.full': { min: 0, max: 20 },
  'core.none': { min: 0, max: 40 },
  'flares.none': { min: 0, max: 40 },
  'gull.none': { min: 0, max: 3 },
  'breaths.full': { min: 1, max: 10, whole: true },
  'scatter.full': { min: 0, max: 2 },
  weight: { min: 0, max: 20 },
  full: SHARE,
  none: SHARE,
  'warmth.full': { min: 0, max: 100 },
  'warmth.none': { min: 0, max: 100 },
};

/** A value with no entry above may go from zero to this many times its default. */
const DEFAULT_REACH = 4;

export function rangeOf(path: string, defaultValue: number): Range {
  const parts = path.split('.');
  const listed = parts.map((_, first) => RANGES[parts.slice(first).join('.')]).find(Boolean);
  const reach = DEFAULT_REACH * defaultValue || 1;
  return listed ?? { min: Math.min(0, reach), max: Math.max(0, reach) };
}
