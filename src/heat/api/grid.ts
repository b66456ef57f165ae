import { addRod, rodTemperatureAt } from '../rod.ts';
import type { HeatState } from '../state.ts';
import { between, check } from '../../engine/library/check.ts';
import { type GridOptions, readGridOptions } from './options.ts';
import type { Part } from './part.ts';
import type { Roster } from '../../engine/library/roster.ts';

/** A row of cells, each joined to the next. */
export interface Rod<Cell> {
  readonly name: string;
  /** From left to right, named `name[0]` and so on. */
  readonly cells: readonly Cell[];
  /** The baths that hold the end faces, named `name.left` and `name.right`. */
  readonly left: Cell | null;
  readonly right: Cell | null;
  /** m. */
  readonly length: number;
  /** Cross-section, m². */
  readonly section: number;
  /** From an end cell's centre to its outer face at the material's `k`, W/K. */
  readonly faceConductance: number;
  /** The temperature `x` metres from the left face, K. */
  temperatureAt(x: number): number;
}

/** nx · dx can round to just under the length that the caller has in mind. */
const LENGTH_SLACK = 1 + 1e-12;

export function addGrid<Cell extends Part>(
  state: HeatState,
  roster: Roster<Cell>,
  options: GridOptions,
): Rod<Cell> {
  const { name: givenName, spec } = readGridOptions(options);
  const name = givenName ?? roster.unusedName('rod');
  const names = Array.from({ length: spec.nx }, (_, cell) => `${name}[${cell}]`);
  if (spec.edge?.left !== undefined) names.push(`${name}.left`);
  if (spec.edge?.right !== undefined) names.push(`${name}.right`);
  for (const partName of names) roster.requireUnused(partName);

  const rod = addRod(state, spec);
  const parts = names.map((partName) => roster.enrol(partName));
  const length = spec.nx * spec.dx;
  const position = between(0, length * LENGTH_SLACK);
  return {
    name,
    cells: parts.slice(0, spec.nx),
    left: rod.left === null ? null : roster.at(rod.left),
    right: rod.right === null ? null : roster.at(rod.right),
    length,
    section: spec.section,
    faceConductance: rod.faceConductance,
    temperatureAt: (x) => rodTemperatureAt(state, rod, check(position, x, 'x')),
  };
}
