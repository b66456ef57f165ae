// Where each button of the bar goes. That depends on the cook and the screen, and on nothing that happens.
import type { Action, Controls } from '../recipe/controls.ts';

export const DIAL_CELLS = 2;
export const GAUGE_CELLS = 3;
/** The buttons that every station has leave it this many cells: a dial, two buttons and the fold. */
const FEWEST_OWN_CELLS = 5;

/** A station's tab needs only this share of a cell's width, as its name is one short word. */
const TAB_CELLS = 0.75;
const FEWEST_ROWS_WITH_A_RAIL = 3;

/** In cells, which are all one size. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

/** A station's cells, and how many of those are for spare buttons. */
export interface Needs {
  readonly cells: number;
  readonly spares: number;
}

export interface Bar extends Grid {
  /** By cell, from the top left. The first page is the one on show, and the fold turns to the others. */
  readonly pages: readonly (readonly (Action | undefined)[])[];
  /** The fold's cell, if there is more than one page. */
  readonly fold: number | null;
}

export const placeOf = ({ place, id }: Action): string => place ?? id;

/** Whether there is room for a row of so many tabs, under the other buttons. */
export function holdsRail(tabs: number, { columns, rows }: Grid): boolean {
  return tabs > 0 && rows >= FEWEST_ROWS_WITH_A_RAIL && columns >= TAB_CELLS * tabs;
}

/** Of the carrying strip's options. One cell is for leaving it, and one for turning the page. */
export function perPageOf(options: number, { columns, rows }: Grid): number {
  const cells = columns * rows;
  return options < cells ? cells : cells - 2;
}

function instrumentCells({ dial, gauge }: Pick<Controls, 'dial' | 'gauge'>): number {
  return (dial ? DIAL_CELLS : 0) + (gauge ? GAUGE_CELLS : 0);
}

export function needsOf(controls: Controls): Needs {
  const buttons = controls.actions.filter(({ prominence }) => prominence !== 'hidden');
  return {
    cells: instrumentCells(controls) + buttons.length,
    spares: buttons.filter(({ spare }) => spare).length,
  };
}

/** The fewest rows that hold every station's usual buttons. The spare ones are shown if those rows hold them too. */
function gridFor(needs: readonly Needs[], shared: number, room: Grid): Grid {
  const usual = needs.map(({ cells, spares }) => shared + cells - Math.max(spares - 1, 0));
  const rows = Math.min(Math.ceil(Math.max(1, ...usual) / room.columns), room.rows);
  const wanted = needs.map(({ cells, spares }, index) =>
    shared + cells <= rows * room.columns ? shared + cells : Math.max(usual[index]!, spares + 1),
  );
  return { rows, columns: Math.min(Math.ceil(Math.max(1, ...wanted) / rows), room.columns) };
}

/** A station's own buttons run from the first cell, after its dial or gauge, and the shared ones up to the last. */
export function barFor(
  station: Pick<Controls, 'dial' | 'gauge'>,
  { own, shared }: { readonly own: readonly Action[]; readonly shared: readonly Action[] },
  needs: readonly Needs[],
  room: Grid,
): Bar {
  const grid = gridFor(needs, shared.length, room);
  const cells = grid.columns * grid.rows;
  const isCrowded = needs.some((each) => each.cells + shared.length > cells);
  const kept = isCrowded ? shared.slice(-Math.max(cells - FEWEST_OWN_CELLS, 1)) : shared;
  const crowdedOut = shared.filter((each) => !kept.includes(each));
  const [first, last] = [instrumentCells(station), cells - kept.length];
  const fold = crowdedOut.length > 0 || first + own.length > last ? last - 1 : null;
  const free = Math.max((fold ?? last) - first, 0);
  const shown = own.length <= free ? own : own.filter(({ spare }) => !spare).slice(0, free);
  const page = Array.from({ length: cells }, (_, cell) =>
    cell < last ? shown[cell - first] : kept[cell - last],
  );
  const pages = [page];
  const folded = [...own.filter((each) => !shown.includes(each)), ...crowdedOut];
  // The shared buttons stay on show, unless that would take another page.
  const covered = folded.length < last ? last : cells;
  while (folded.length > 0)
    pages.push(
      page.map((each, cell) => (cell === fold || cell >= covered ? each : folded.shift())),
    );
  return { ...grid, pages, fold };
}
