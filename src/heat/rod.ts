import { clamp, lerp } from '../engine/math/scalar.ts';
import { joinAlong } from './conduction.ts';
import { curveOf, enthalpyAt } from './enthalpy.ts';
import type { Material } from './material.ts';
import { addPart, type HeatState, temperatureOf } from './state.ts';

export interface RodSpec {
  readonly material: Material;
  /** How many cells. */
  readonly nx: number;
  /** The length of each, m. */
  readonly dx: number;
  /** Cross-section, m². */
  readonly section: number;
  /** K. The network's ambient if left out. */
  readonly T?: number;
  /** The temperatures at which the end faces are held, K. An end left out is insulated. */
  readonly edge?: { readonly left?: number; readonly right?: number };
}

/** Plain data that says where a rod is among a network's parts. */
export interface RodState {
  /** The index of the leftmost cell. The others follow it in order. */
  readonly first: number;
  readonly nx: number;
  readonly dx: number;
  /** From an end cell's centre to its outer face at the material's `k`, W/K. */
  readonly faceConductance: number;
  /** The indices of the baths that hold the ends. */
  readonly left: number | null;
  readonly right: number | null;
}

export function addRod(state: HeatState, spec: RodSpec): RodState {
  const { material, nx, dx, section, T = state.ambient, edge = {} } = spec;
  const mass = material.density * section * dx;
  const faceConductance = (material.k * section) / (dx / 2);
  const betweenCells = { area: section, lengthInA: dx / 2, lengthInB: dx / 2 };
  const fromFace = { ...betweenCells, lengthInA: 0 };

  // Checked as a whole, so that a rod is never left half built.
  const hottest = Math.max(T, edge.left ?? 0, edge.right ?? 0);
  const mostEnergy = (nx + 2) * enthalpyAt(curveOf(material), mass, hottest, Infinity);
  if (!(mass > 0) || !Number.isFinite(state.initial + mostEnergy + faceConductance)) {
    throw new RangeError('dx, the cross-section and T give cells that cannot be represented');
  }

  const first = state.parts.length;
  for (let cell = first; cell < first + nx; cell++) {
    addPart(state, { material, mass, T, length: dx });
    if (cell > first) joinAlong(state, cell - 1, cell, betweenCells);
  }

  function holdEnd(cell: number, endT: number | undefined): number | null {
    if (endT === undefined) return null;
    const bath = addPart(state, { material, mass, T: endT, fixed: true });
    joinAlong(state, bath, cell, fromFace);
    return bath;
  }

  const left = holdEnd(first, edge.left);
  const right = holdEnd(first + nx - 1, edge.right);
  return { first, nx, dx, faceConductance, left, right };
}

/** The temperature `x` metres from the left face: straight between cell centres and held ends. */
export function rodTemperatureAt(state: HeatState, rod: RodState, x: number): number {
  const lastCell = rod.nx - 1;
  const position = clamp(x / rod.dx, 0, rod.nx) - 0.5;
  const cell = clamp(Math.floor(position), 0, lastCell);
  const cellT = temperatureOf(state, rod.first + cell);
  if (position >= 0 && position < lastCell) {
    return lerp(cellT, temperatureOf(state, rod.first + cell + 1), position - cell);
  }
  const end = position < 0 ? rod.left : rod.right;
  if (end === null) return cellT;
  return lerp(cellT, temperatureOf(state, end), 2 * Math.abs(position - cell));
}
