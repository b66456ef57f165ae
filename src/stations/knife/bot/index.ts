import { bring, type Chore, type StationBot } from '../../../bots/bot.ts';
import { itemsSeen } from '../../../sim/glances.ts';
import { look, pause, type Script } from '../../../bots/script.ts';
import { distanceBetween, type Point } from '../../../engine/math/geometry.ts';
import { PLATE, topOf } from '../../../sim/items/slot.ts';
import { orderOf, type Spreading } from '../spreads.ts';
import { knifeAngle, type KnifePercept, SCRAPE_ANGLE } from '../state.ts';
import { type Cell, cellsOf, columns, dip, lookAtKnife, stroke, until } from './strokes.ts';

/** A chore with one item. */
type Slice = Chore<Spreading>;

/** What a scripted cook pays for finding a piece in the drawer, where a player rummages. */
const RUMMAGING_SECONDS = 4;
const DAWDLING_SECONDS = 60;
const DRIPPING_SECONDS = 6;

const COLUMNS = 6;
const MOST_TOUCH_UPS = 14;
const TOUCH_UP_GRIDS = 0.14;
const REDIP_BELOW = 0.45;
/** A cell with less than this share of the order on it looks bare. */
const BARE = 0.5;
/** Further than this from any rind, in grid widths, a bite may have none. */
const RINDLESS_GRIDS = 0.125;
const INNER_GRIDS = 0.33;
const CLEAR_OF_MARK = 0.03;
const GENTLE_SCRAPE = 0.72;
const LOOKS_BLACK = 0.78;
const SCRAPE_OFFSETS = [0, 0.014, -0.022, 0.027, -0.009];
const MOST_SCRAPES = 50;

/** An old hand's rule of thumb for the angle that leaves a thickness. */
function angleLeaving(thickness: number): number {
  return 0.66 - 1.57 * thickness;
}

function worstOf(cells: readonly Cell[], badness: (cell: Cell) => number): Cell | undefined {
  return cells
    .filter((cell) => badness(cell) > 0)
    .toSorted((first, second) => badness(second) - badness(first))[0];
}

function through({ x, y }: Point): [from: Point, to: Point] {
  return [
    { x, y: y - TOUCH_UP_GRIDS },
    { x, y: y + TOUCH_UP_GRIDS },
  ];
}

function* turnTo(slice: Slice): Script {
  const [item] = itemsSeen(slice, yield [{ type: 'look', station: 'knife' }]);
  // One that has been placed on another is worked where it lies.
  if (!item?.slot.startsWith(topOf({ id: '' }))) yield* bring(slice, PLATE);
  const [id = ''] = slice.ids;
  if ((yield* lookAtKnife()).slice !== id) yield [{ type: 'knife.slice', item: id }];
  yield* until((knife) => knife.slice === id && knife.picture !== null);
}

/** Loads the blade if it needs it, and sets it just steep enough to flow. */
function* prepare(thickness: number, heedsGauge: boolean): Script {
  if ((yield* lookAtKnife()).load < REDIP_BELOW) yield* dip();
  const flowing = heedsGauge ? (yield* lookAtKnife()).yieldAngle + CLEAR_OF_MARK : 0;
  yield [knifeAngle(Math.min(Math.max(angleLeaving(thickness), flowing), SCRAPE_ANGLE))];
}

function* cover(thickness: number, heedsGauge = true): Script {
  for (const [from, to] of columns(COLUMNS)) {
    yield* prepare(thickness, heedsGauge);
    yield* stroke(from, to);
  }
}

function rindlessSpot({ picture, rind }: KnifePercept): Cell | undefined {
  if (rind.length === 0) return undefined;
  const inner = cellsOf(picture).filter(
    ({ x, y }) => Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) < INNER_GRIDS,
  );
  return worstOf(
    inner,
    (cell) => Math.min(...rind.map((bit) => distanceBetween(bit, cell))) - RINDLESS_GRIDS,
  );
}

function* spreadWell(thickness: number): Script {
  yield* cover(thickness);
  for (let count = 0; count < MOST_TOUCH_UPS; count++) {
    const seen = yield* lookAtKnife();
    const bare = worstOf(cellsOf(seen.picture), ({ value }) => BARE * thickness - value);
    const rindless = rindlessSpot(seen);
    if (bare) {
      yield* prepare(thickness, true);
      yield* stroke(...through(bare));
    } else if (rindless) {
      yield* dip();
      yield* stroke(rindless, rindless);
    } else {
      return;
    }
  }
}

function* scrapeWell(slice: Slice): Script {
  yield [knifeAngle(GENTLE_SCRAPE)];
  for (let count = 0; count < MOST_SCRAPES; count++) {
    const black = worstOf(
      cellsOf(itemsSeen(slice, yield* look())[0]?.picture),
      ({ value }) => value - LOOKS_BLACK,
    );
    if (!black) return;
    const [from, to] = columns(2)[count % 2]!;
    // Never quite the same line twice, or the edge would only deepen its own furrows.
    const x = black.x + SCRAPE_OFFSETS[count % SCRAPE_OFFSETS.length]!;
    yield* stroke({ x, y: from.y }, { x, y: to.y });
  }
}

function* gouge(): Script {
  yield [knifeAngle(1)];
  for (const [from, to] of [1, 2, 3].flatMap(() => columns(COLUMNS))) yield* stroke(from, to);
}

function* spread({ wanted }: Slice, mistake: string): Script {
  const { with: jar, thickness } = orderOf(wanted);
  if ((yield* lookAtKnife()).spread !== jar) yield* dip(jar);
  if (mistake === 'none') return yield* spreadWell(thickness);
  if (mistake === 'gouges') return yield* gouge();
  if (mistake === 'dabs') {
    yield* prepare(thickness, true);
    for (const y of [0.26, 0.28, 0.3, 0.32]) yield* stroke({ x: 0.28, y }, { x: 0.34, y });
  } else if (mistake === 'laysItThick') {
    yield* cover(1);
    yield* pause(DRIPPING_SECONDS);
  } else {
    if (mistake === 'dawdles') yield* pause(DAWDLING_SECONDS);
    yield* cover(thickness, false);
  }
}

export const BOT: StationBot<Spreading> = {
  // The piece is found before the toast goes in, so that the toast does not cool meanwhile.
  *prepare({ day, chores, careful }) {
    if (day.gear['knife'] !== 'drawer') return;
    const takesAnything = !careful && chores.some(({ mistake }) => mistake === 'takesAnything');
    yield [{ type: 'knife.drawer', open: true }];
    yield* pause(RUMMAGING_SECONDS);
    yield [{ type: 'knife.take', piece: takesAnything ? 'fork' : 'butter_knife' }];
    yield* until(({ tool }) => tool !== null);
  },
  *cook(chore, { careful }) {
    const mistake = careful ? 'none' : (chore.mistake ?? 'dabs');
    for (const id of chore.ids) {
      const slice = { ...chore, ids: [id] };
      yield* turnTo(slice);
      if (chore.verb === 'spread') yield* spread(slice, mistake);
      else yield* mistake === 'none' ? scrapeWell(slice) : gouge();
    }
  },
};
