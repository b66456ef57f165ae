// A source's pattern lives on a surface of its own. A food takes its heat map from where it lies on it.
import type { Job } from '../../engine/fields/ops.ts';
import type { Placement } from '../../engine/fields/parity/cases/draws.ts';
import { GRID_SIZE } from '../../engine/fields/layout.ts';
import { FACTOR_ONE, factorOf, shareOf } from '../../engine/math/fixed.ts';
import type { Point } from '../../engine/math/geometry.ts';
import { clamp } from '../../engine/math/scalar.ts';
import type { HeatMap } from '../items/contact.ts';

/** How unevenly a piece of gear gives its heat. Depths are shares either side of the strength. */
export interface HeatPattern {
  readonly strength: number;
  /** Hot rows across the grid: one for each wire. */
  readonly bands: number;
  readonly bandDepth: number;
  /** Blotches across the grid. */
  readonly blotches: number;
  readonly blotchDepth: number;
  /** The height on the grid, 0..1, at which the gear ends. */
  readonly lip: number;
  /** The share of heat that reaches food sticking out past the lip. */
  readonly pastLip: number;
  /** The share of heat left on the food's outline, which loses it to the air. */
  readonly rimHeat: number;
  /** How far in from the outline that loss reaches, in grid widths. */
  readonly rimWidth: number;
}

/** The same all over. */
export const FLAT_PATTERN: HeatPattern = {
  strength: 1,
  bands: 0,
  bandDepth: 0,
  blotches: 4,
  blotchDepth: 0,
  lip: 1,
  pastLip: 1,
  rimHeat: 1,
  rimWidth: 0.05,
};

/** Which of the food's axes run against the source's. */
export interface Mirroring {
  readonly x: boolean;
  readonly y: boolean;
}

// The limits that the kernels state for these parameters.
const MOST_REPEATS = 64;
const NARROWEST_RIM = 1 / 256;

export function emitJob(surface: number, pattern: HeatPattern, seed: number): Job<'emit'> {
  return {
    surface,
    seed,
    strength: factorOf(pattern.strength),
    bands: clamp(Math.round(pattern.bands), 0, MOST_REPEATS),
    bandDepth: shareOf(pattern.bandDepth),
    blotches: clamp(Math.round(pattern.blotches), 0, MOST_REPEATS),
    blotchDepth: shareOf(pattern.blotchDepth),
    lip: shareOf(pattern.lip),
    pastLip: shareOf(pattern.pastLip),
  };
}

/** Food that covers the source's grid, shifted from square by some texels. */
export function placement(mirrored: Mirroring, shiftX = 0, shiftY = 0): Placement {
  const last = GRID_SIZE - 1;
  return {
    x: Math.round(((mirrored.x ? last : 0) + shiftX) * FACTOR_ONE),
    y: Math.round(((mirrored.y ? last : 0) + shiftY) * FACTOR_ONE),
    xPerColumn: mirrored.x ? -FACTOR_ONE : FACTOR_ONE,
    yPerColumn: 0,
    xPerRow: 0,
    yPerRow: mirrored.y ? -FACTOR_ONE : FACTOR_ONE,
  };
}

/** Food whose grid is `size` of the source's across, with its middle at a point of the source's grid. */
export function scaledPlacement(mirrored: Mirroring, size: number, middle: Point): Placement {
  const step = (axis: keyof Point): number => (mirrored[axis] ? -size : size);
  const origin = (axis: keyof Point): number =>
    middle[axis] * GRID_SIZE - 0.5 - (step(axis) * (GRID_SIZE - 1)) / 2;
  return {
    x: Math.round(origin('x') * FACTOR_ONE),
    y: Math.round(origin('y') * FACTOR_ONE),
    xPerColumn: Math.round(step('x') * FACTOR_ONE),
    yPerColumn: 0,
    xPerRow: 0,
    yPerRow: Math.round(step('y') * FACTOR_ONE),
  };
}

export function exposeJob(
  surface: number,
  source: number,
  pattern: Pick<HeatPattern, 'rimHeat' | 'rimWidth'>,
  at: Placement,
): Job<'expose'> {
  return {
    surface,
    source,
    placement: at,
    rimHeat: shareOf(pattern.rimHeat),
    rimSteepness: Math.round(FACTOR_ONE / Math.max(pattern.rimWidth, NARROWEST_RIM)),
  };
}

/** The heat map of a face that lies over a source's pattern. `at` is asked only when the map is laid. */
export function exposure(
  edition: number,
  source: number,
  pattern: Pick<HeatPattern, 'rimHeat' | 'rimWidth'>,
  at: () => Placement,
): HeatMap {
  return {
    edition,
    lay: (face) => ({ kernel: 'expose', jobs: [exposeJob(face, source, pattern, at())] }),
  };
}
