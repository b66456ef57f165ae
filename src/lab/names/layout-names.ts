// `#include "layout"` is made from layout.ts, and has no comments of its own.
import type { Definition } from '../../engine/fields/compiler/check/tree.ts';
import { LAYOUT_FILE } from '../../engine/fields/kernels/shader-source.ts';
import { describeField, type FieldName, SURFACE_KINDS } from '../../engine/fields/layout.ts';
import type { NumberFormat } from './number-formats.ts';

const ALL_FIELDS = Object.values(SURFACE_KINDS).flatMap(({ fields }) => fields);

/** The fields that hold something other than amounts. */
const FIELD_FORMATS: Partial<Record<FieldName, NumberFormat | null>> = {
  piece: null,
  ledger: 'reading',
  spilt: 'reading',
};

const NUMBERS: Readonly<Record<string, string>> = {
  GRID_SIZE: 'Texels along each side of a surface',
  TILES_ACROSS: 'Surfaces in one row of the atlas',
  FIELD_COUNT: 'The layers that every surface has',
  OUTLINE_CELL_TEXELS: "Texels along a cell of an outline's lattice",
  OUTLINE_POINTS_ACROSS: "Points along a side of an outline's lattice",
  GLANCE_CELLS_ACROSS: 'Cells along each side of a glance',
  GLANCE_EMPTY: "A glance's value for a cell that is mostly off the food",
  MOST_PIECES: 'One item is cut into no more than this',
  LOAD: "The column of a blade's ledger that holds what is on the blade",
  WASTE_LOW: "The column of a blade's ledger that holds the low half of its waste",
  WASTE_HIGH: "The column of a blade's ledger that holds the high half of its waste",
};

/** Undefined for one that holds a whole number. A field that cannot be told is taken to hold amounts. */
export function formatOfField(field: FieldName | undefined): NumberFormat | undefined {
  const format = field && FIELD_FORMATS[field];
  return format === null ? undefined : (format ?? 'amount');
}

export function fieldNamed({ name, origin }: Definition): FieldName | undefined {
  if (origin.file !== LAYOUT_FILE) return undefined;
  return ALL_FIELDS.find((field) => field.toUpperCase() === name);
}

/** Undefined for a name from anywhere else. */
export function layoutComment(definition: Definition): string | undefined {
  const field = fieldNamed(definition);
  if (!field) return definition.origin.file === LAYOUT_FILE ? NUMBERS[definition.name] : undefined;
  return `The layer of the field ${field}. ${describeField(field).about}`;
}
