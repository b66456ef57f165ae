// The one model of a food's temperature: a rod from its front face to its back, between two baths.
import { mean } from '../../engine/math/scalar.ts';
import {
  addPart,
  COOKING_MATERIALS,
  type CookingMaterials,
  createState,
  type HeatState,
  join,
  linkAt,
  type Material,
  type MaterialName,
  meltedShare,
  partAt,
  setTemperature,
  step,
  temperatureOf,
} from '../../heat/core.ts';
import { TICK_SECONDS } from '../clock.ts';

/** The cells of a food's inside, from its front face to its back. */
export const FOOD_CELLS = 15;

export interface Body {
  readonly material: MaterialName;
  /** Where that is looked up, if not among those that are shipped. */
  readonly materials?: CookingMaterials;
  /** A ball's cells are half shells about its middle, so it heats as if from all round. */
  readonly form: 'slab' | 'ball';
  readonly startKelvin: number;
  /** From one side to the other, which is the length of its rod. */
  readonly thicknessMetres: number;
  /** Seconds of its inside's time in a second of play. */
  readonly timeScale: number;
}

export interface Inside {
  /** The cells, and then the two baths. It stands for a square metre of each face. */
  readonly heat: HeatState;
  /** The hottest that each cell has been, in kelvin, from the front face to the back. */
  readonly peaks: number[];
}

/** What one face is against: its temperature, and how well it gives heat, in W/m²K. */
export interface Exposure {
  readonly kelvin: number;
  readonly h: number;
}

/** The front, or the back. */
export type Side = 0 | 1;

const CORE = (FOOD_CELLS - 1) / 2;
const END_CELLS = [0, FOOD_CELLS - 1] as const;
const LONGEST_CARRY_OVER_TICKS = 3600;
const SETTLING_STEP_TICKS = 6;

function materialOf({ material, materials = COOKING_MATERIALS }: Body): Material {
  return materials[material];
}

/** The cross-section, against a face's, so many cells in from the front. */
function sectionAt({ form }: Body, cells: number): number {
  const radius = (2 * cells) / FOOD_CELLS - 1;
  return form === 'ball' ? radius * radius : 1;
}

export function newInside(body: Body): Inside {
  const heat = createState();
  const material = materialOf(body);
  const [T, dx] = [body.startKelvin, body.thicknessMetres / FOOD_CELLS];
  for (let cell = 0; cell < FOOD_CELLS; cell++) {
    // Simpson's rule, which is exact for both forms.
    const section =
      (sectionAt(body, cell) + 4 * sectionAt(body, cell + 0.5) + sectionAt(body, cell + 1)) / 6;
    addPart(heat, { material, mass: material.density * section * dx, T });
    if (cell > 0) join(heat, cell - 1, cell, (material.k * sectionAt(body, cell)) / dx);
  }
  for (const end of END_CELLS)
    join(heat, addPart(heat, { material, mass: 1, T, fixed: true }), end, 0);
  return { heat, peaks: Array<number>(FOOD_CELLS).fill(T) };
}

/** The same temperatures and peaks, cell for cell, in a body of another size or material. */
export function reshapedInside(inside: Inside, body: Body): Inside {
  const { heat } = newInside(body);
  kelvinThrough(inside).forEach((kelvin, cell) => setTemperature(heat, cell, kelvin));
  return { heat, peaks: [...inside.peaks] };
}

/** Food is wet, so whatever would take a cell past `boilingKelvin` leaves as steam. */
export function stepInside(
  { heat, peaks }: Inside,
  body: Body,
  faces: readonly [front: Exposure, back: Exposure],
  boilingKelvin: number,
  ticks = 1,
): void {
  const halfCellResistance = body.thicknessMetres / FOOD_CELLS / 2 / materialOf(body).k;
  faces.forEach(({ kelvin, h }, side) => {
    setTemperature(heat, FOOD_CELLS + side, kelvin);
    linkAt(heat, FOOD_CELLS - 1 + side).conductance = 1 / (1 / h + halfCellResistance);
  });
  step(heat, ticks * TICK_SECONDS * body.timeScale);
  for (let cell = 0; cell < FOOD_CELLS; cell++) {
    if (temperatureOf(heat, cell) > boilingKelvin) setTemperature(heat, cell, boilingKelvin);
    peaks[cell] = Math.max(peaks[cell]!, temperatureOf(heat, cell));
  }
}

/** For heat that gets in by stirring, and not along the rod. */
export function warmThrough({ heat }: Inside, kelvin: number): void {
  for (let cell = 0; cell < FOOD_CELLS; cell++)
    if (temperatureOf(heat, cell) < kelvin) setTemperature(heat, cell, kelvin);
}

/** From the front face to the back. */
export function kelvinThrough({ heat, peaks }: Inside): number[] {
  return peaks.map((_, cell) => temperatureOf(heat, cell));
}

export function coreKelvin({ heat }: Inside): number {
  return temperatureOf(heat, CORE);
}

export function faceKelvin({ heat }: Inside, side: Side): number {
  return temperatureOf(heat, END_CELLS[side]);
}

/** Along the rod. */
export function meanKelvin(inside: Inside): number {
  return mean(kelvinThrough(inside));
}

/** Ice takes all the heat that reaches it, so only this share of a food can cook. */
export function thawedShare({ heat, peaks }: Inside, body: Body): number {
  const ice = materialOf(body);
  if (!ice.melt || corePeak(peaks) > ice.melt.T) return 1;
  return mean(peaks.map((_, cell) => meltedShare(partAt(heat, cell))));
}

/** The least that any depth has been cooked. */
export function corePeak(peaks: readonly number[]): number {
  return Math.min(...peaks);
}

/** The peaks once the food has finished cooking in its own heat, so that serving early hides nothing. */
export function settledPeaks(inside: Inside, body: Body, air: Exposure): number[] {
  const copy = structuredClone(inside);
  for (let tick = 0; tick < LONGEST_CARRY_OVER_TICKS; tick += SETTLING_STEP_TICKS) {
    // Nothing can pass a peak once the hottest cell is under them all.
    if (Math.max(air.kelvin, ...kelvinThrough(copy)) <= corePeak(copy.peaks)) break;
    stepInside(copy, body, [air, air], Infinity, SETTLING_STEP_TICKS);
  }
  return copy.peaks;
}
