// Commands as columns of small differences, which deflate to a fraction of what their rows do.
// The columns name their own keys, so a new kind of command needs no new version of the link.
import * as v from 'valibot';

import type { Recorded } from '../recording.ts';
import { listOf } from '../text/document.ts';
import { MOST_TICKS } from '../v1/cook.ts';

const MOST_TABLES = 500;
/** Bounds the work of unpacking one command. */
const MOST_COLUMNS = 16;

const Column = listOf(v.unknown(), MOST_TICKS);
const Table = v.strictObject({
  type: v.string(),
  columns: listOf(v.strictTuple([v.string(), Column]), MOST_COLUMNS),
});

export const ColumnsSchema = v.pipe(
  v.strictObject({
    /** For each command, the ticks since the one before, and the table that has its values. */
    waits: listOf(v.number(), MOST_TICKS),
    kinds: listOf(v.number(), MOST_TICKS),
    tables: listOf(Table, MOST_TABLES),
  }),
  v.check(
    ({ waits, kinds, tables }) =>
      waits.length === kinds.length && kinds.every((kind) => kind in tables),
    'do not match their tables',
  ),
);

export type Columns = v.InferOutput<typeof ColumnsSchema>;

function differences<Each>(cells: readonly Each[]): Each[] {
  return cells.map((cell, row) => {
    const above = cells[row - 1];
    return typeof cell === 'number' && typeof above === 'number' ? ((cell - above) as Each) : cell;
  });
}

function runningTotals<Each>(cells: readonly Each[]): Each[] {
  let above: unknown;
  return cells.map((cell) => {
    above = typeof cell === 'number' && typeof above === 'number' ? cell + above : cell;
    return above as Each;
  });
}

/** JSON has no undefined, and in a list would write null for it. */
function keysGiven(values: Readonly<Record<string, unknown>>): string[] {
  return Object.keys(values).filter((key) => values[key] !== undefined);
}

export function toColumns(commands: Recorded['commands']): Columns {
  const groups = new Map<string, { kind: number; type: string; rows: Record<string, unknown>[] }>();
  const kinds = commands.map(({ command: { type, ...values } }) => {
    const shape = [type, ...keysGiven(values)].join();
    const group = groups.get(shape) ?? { kind: groups.size, type, rows: [] };
    groups.set(shape, group);
    group.rows.push(values);
    return group.kind;
  });
  const tables = [...groups.values()].map(({ type, rows }) => ({
    type,
    columns: keysGiven(rows[0]!).map((key): [string, unknown[]] => [
      key,
      differences(rows.map((row) => row[key])),
    ]),
  }));
  return { waits: differences(commands.map(({ tick }) => tick)), kinds, tables };
}

/** Whether these are commands is for the replay's schema to say. */
export function fromColumns({ waits, kinds, tables }: Columns): unknown[] {
  const ticks = runningTotals(waits);
  const cursors = tables.map(({ type, columns }) => ({
    type,
    columns: columns.map(([key, cells]) => ({ key, cells: runningTotals(cells) })),
    row: 0,
  }));
  return kinds.map((kind, index) => {
    const cursor = cursors[kind]!;
    const values = cursor.columns.map(({ key, cells }) => [key, cells[cursor.row]] as const);
    cursor.row++;
    return { tick: ticks[index], command: { ...Object.fromEntries(values), type: cursor.type } };
  });
}
