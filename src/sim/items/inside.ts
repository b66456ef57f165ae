// A food's inside: a rod from its front face to its back, each end facing a bath.
import {
  addRod,
  createState,
  HEAT_MATERIALS,
  type HeatState,
  linkAt,
  type MaterialName,
  setTemperature,
  step,
  temperatureOf,
} from '../../heat/core.ts';
import { mean } from '../../engine/math/scalar.ts';
import { TICK_SECONDS } from '../clock.ts';

/** The cells of a food's inside, from its front face to its back. */
export const FOOD_CELLS = 15;

export interface Slab {
  readonly material: MaterialName;
  readonly startKelvin: number;
  /** From one side to the other, which is the length of its rod. */
  readonly thicknessMetres: number;
  /** Seconds of its inside's time in a second of play. */
  readonly timeScale: number;
}

export interface Inside {
  /** A rod between two baths. */
  readonly heat: HeatState;
  /** The hottest that each cell has been, in kelvin, from the front face to the back. */
  readonly peaks: number[];
}

/** What one face is against: its temperature, and how well it gives heat, in W/m²K. */
export interface Exposure {
  readonly kelvin: number;
  readonly h: number;
}

const CORE = (FOOD_CELLS - 1) / 2;
const STILL_AIR_H = 12;
const LONGEST_CARRY_OVER_TICKS = 3600;
const SETTLING_STEP_TICKS = 6;

export function inAir(kelvin: number): Exposure {
  return { kelvin, h: STILL_AIR_H };
}

export function newInside({ material, thicknessMetres, startKelvin: T }: Slab): Inside {
  const heat = createState();
  addRod(heat, {
    material: HEAT_MATERIALS[material],
    nx: FOOD_CELLS,
    dx: thicknessMetres / FOOD_CELLS,
    section: 1,
    T,
    edge: { left: T, right: T },
  });
  return { heat, peaks: Array<number>(FOOD_CELLS).fill(T) };
}

export function stepInside(
  { heat, peaks }: Inside,
  food: Slab,
  faces: readonly [front: Exposure, back: Exposure],
  ticks = 1,
): void {
  const halfCellResistance =
    food.thicknessMetres / FOOD_CELLS / 2 / HEAT_MATERIALS[food.material].k;
  // A rod's two baths, and the links to them, come after its cells and theirs.
  faces.forEach(({ kelvin, h }, end) => {
    setTemperature(heat, FOOD_CELLS + end, kelvin);
    linkAt(heat, FOOD_CELLS - 1 + end).conductance = 1 / (1 / h + halfCellResistance);
  });
  step(heat, ticks * TICK_SECONDS * food.timeScale);
  peaks.forEach((peak, cell) => (peaks[cell] = Math.max(peak, temperatureOf(heat, cell))));
}

export function coreKelvin(heat: HeatState): number {
  return temperatureOf(heat, CORE);
}

export function meanKelvin({ heat, peaks }: Inside): number {
  return mean(peaks.map((_, cell) => temperatureOf(heat, cell)));
}

/** The least that any depth has been cooked. */
export function corePeak(peaks: readonly number[]): number {
  return Math.min(...peaks);
}

/** The peaks once the food has finished cooking in its own heat, so that serving early hides nothing. */
export function settledPeaks(inside: Inside, food: Slab, ambientKelvin: number): number[] {
  const copy = structuredClone({ heat: inside.heat, peaks: inside.peaks });
  const air = inAir(ambientKelvin);
  for (let tick = 0; tick < LONGEST_CARRY_OVER_TICKS; tick += SETTLING_STEP_TICKS)
    stepInside(copy, food, [air, air], SETTLING_STEP_TICKS);
  return copy.peaks;
}
