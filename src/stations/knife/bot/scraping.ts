import { look, type Script } from '../../../bots/script.ts';
import { itemsSeen, type Pieces } from '../../../sim/glances.ts';
import { type Cell, cellsOf, worstOf } from '../glances.ts';
import { FIERCE_SCRAPE, GENTLE_SCRAPE } from '../settings.ts';
import { knifeAngle } from '../state.ts';
import { columns, seenIn, stroke } from './strokes.ts';

/** Shares of the slice that are black: most of it, and a few specks. */
const MOSTLY_BLACK = 0.7;
const SPECKS = 0.05;
/** A place this much paler than the blackest is not part of the same streak. */
const PALER = 0.14;
/** Never quite the same line twice, or the edge would only deepen its own furrows. In grid widths. */
const WANDERINGS = [0, 0.014, -0.022, 0.027, -0.009];
const OVERRUN_GRIDS = 0.06;
const MOST_SCRAPES = 90;
const GOUGING_PASSES = 4;
const COLUMNS = 6;

/** The cells of the black streak that runs up and down through one. */
function streakThrough(black: Cell, cells: readonly Cell[]): Cell[] {
  const column = cells.filter(({ x }) => x === black.x);
  const browns = column.filter(({ value }) => value < black.value - PALER).map(({ y }) => y);
  return column.filter(({ y }) => browns.every((brown) => (brown - y) * (brown - black.y) > 0));
}

export function* scrapeWell(slice: Pieces): Script {
  let held: number | undefined;
  for (let count = 0; count < MOST_SCRAPES; count++) {
    const percept = yield* look();
    const { char } = seenIn(percept);
    const cells = cellsOf(itemsSeen(slice, percept)[0]?.picture);
    const black = worstOf(cells, ({ value }) => value);
    if (!black || char <= SPECKS) return;
    const streak = streakThrough(black, cells);
    const { angle } = char >= MOSTLY_BLACK ? FIERCE_SCRAPE : GENTLE_SCRAPE;
    if (angle !== held) yield [knifeAngle(angle)];
    held = angle;
    const x = black.x + WANDERINGS[count % WANDERINGS.length]!;
    const low = { x, y: streak[0]!.y - OVERRUN_GRIDS };
    const high = { x, y: streak.at(-1)!.y + OVERRUN_GRIDS };
    yield* count % 2 === 0 ? stroke(low, high) : stroke(high, low);
  }
}

export function* gouge(): Script {
  yield [knifeAngle(1)];
  for (let pass = 0; pass < GOUGING_PASSES; pass++)
    for (const [from, to] of columns(COLUMNS)) yield* stroke(from, to);
}
