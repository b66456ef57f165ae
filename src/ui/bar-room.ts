// How many cells the screen has room for, and which buttons that leaves folded away.
import { signal } from '@preact/signals';

import type { Grid } from '../game/bar.ts';

/** Nine letters and a margin. */
const CELL_EMS = 5.25;
const FEWEST_COLUMNS = 4;
const FEWEST_ROWS = 2;
/** The rest is the food's, and the ticket's. */
const MOST_SHARE_OF_HEIGHT = 0.28;

/** By the id of each action that is not on show, the words on the button that shows it. */
export const folded = signal<Readonly<Record<string, string>>>({});

/** `bar` is as wide as it may be, and its style gives the height of a row. */
export function roomFor(bar: HTMLElement): Grid {
  const { fontSize, columnGap, gridAutoRows } = getComputedStyle(bar);
  const gap = parseFloat(columnGap);
  const fitting = (pixels: number, each: number): number =>
    Math.floor((pixels + gap) / (each + gap)) || 0;
  const height = MOST_SHARE_OF_HEIGHT * (bar.closest('.layout')?.clientHeight ?? 0);
  return {
    columns: Math.max(fitting(bar.clientWidth, CELL_EMS * parseFloat(fontSize)), FEWEST_COLUMNS),
    rows: Math.max(fitting(height, parseFloat(gridAutoRows)), FEWEST_ROWS),
  };
}
