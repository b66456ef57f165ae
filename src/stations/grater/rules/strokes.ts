// Shreds come off by distance, so the speed of a stroke changes nothing. Each one is whole: it
// sticks to the grater, misses the food, or lands as a point and as its mass in a film.
import {
  depthInside,
  distanceBetween,
  GRID_MIDDLE,
  type Outline,
  type Point,
} from '../../../engine/math/geometry.ts';
import { randomStream } from '../../../engine/math/random.ts';
import { lerp, roundTo } from '../../../engine/math/scalar.ts';
import { become, remeasure } from '../../../sim/items/becoming.ts';
import { addToHistory, type Bit, foodOf, type Item } from '../../../sim/items/item.ts';
import { extraOn } from '../../../sim/items/making.ts';
import { shapeOp } from '../../../sim/items/shape.ts';
import {
  asItLies,
  endsOf,
  FILM,
  followFilm,
  newFilm,
  outlinesUnder,
  OVERHANG,
  shredOp,
  slantOf,
} from '../../../sim/items/shreds.ts';
import { topOf } from '../../../sim/items/slot.ts';
import type { TickContext } from '../../../sim/state.ts';
import { through } from '../../../sim/tuning.ts';
import { BOARD, PEEL } from '../state.ts';
import type { GraterTuning } from '../tuning.ts';
import { type Held, isClogged, isSoft, itemBelow, shredsLeft } from './block.ts';
import { skinOf, wearPeel } from './peel.ts';

/** The counts of shreds that an item's history keeps, besides those in its `bits`. */
export const SPILT = 'grate.spilt';
export const SMEARED = 'grate.smeared';

/** A stroke is followed in steps of this many grid widths. */
const STEP_GRIDS = 0.02;
/** With so many others within this many grid widths, a shred rolls off the heap. */
const HEAP = { shreds: 12, grids: 0.05 };
/** A shred that cannot lie where it falls turns, and rolls this much further, so many times. */
const TUMBLE = { tries: 5, growth: 0.35 };
/** The share of the holes that the worst clog leaves open. */
const NEVER_BLOCKED = 0.15;
const PLACE_DECIMALS = 3;
/** The kind of the event that a stroke of a fruit is. */
const RASPS = { fresh: 'zested', scuffed: 'zested', thin: 'thinRasped', pith: 'pithRasped' };
const WHOLE_PEEL: Outline = [
  { x: -1, y: -1 },
  { x: 2, y: -1 },
  { x: 2, y: 2 },
  { x: -1, y: 2 },
];

/** The item is its shreds from now on, and lies under the grater. */
function begin({ item, shreds }: Held, context: TickContext): void {
  const below = itemBelow(context);
  become(item, 'grate', context);
  const lie = { at: GRID_MIDDLE, flipped: false, turned: false, fresh: false };
  Object.assign(item, lie, { slot: below ? topOf(below) : BOARD, arrivalTick: context.tick - 1 });
  item.show.from = null;
  if (below) {
    const { width, room } = foodOf(below, context);
    remeasure(item, { width, room }, context);
    remeasure(item, { outlines: outlinesUnder(item, context) }, context);
  }
  context.ops.push(shapeOp(item.faces, [], 0));
  item.bits = [];
  newFilm(item, foodOf(item, context).outlines, context);
  if (shreds.skinStrokes !== undefined)
    context.ops.push(shapeOp([extraOn(item, PEEL, 'peel', context)!], [WHOLE_PEEL], 0));
}

function canLie(bit: Bit, { item, shreds }: Held, ground: readonly Outline[]): boolean {
  const isHeld = (point: Point): boolean =>
    ground.some((outline) => depthInside(outline, point) > -OVERHANG);
  const crowd = item.bits.filter((other) => distanceBetween(other, bit) < HEAP.grids);
  return crowd.length < HEAP.shreds && [bit, ...endsOf(bit, shreds)].every(isHeld);
}

/** Null if it ends up on the board beside the food. */
function landing(held: Held, from: Point, scatter: number, ground: readonly Outline[]): Bit | null {
  const random = randomStream(held.item.seed, `shred ${held.block.shed}`);
  for (let tumble = 0; tumble < TUMBLE.tries; tumble++) {
    const reach = scatter * (1 + tumble * TUMBLE.growth);
    const near = (middle: number): number =>
      roundTo(middle + random.between(-reach, reach), PLACE_DECIMALS);
    const bit: Bit = { x: near(from.x), y: near(from.y), side: 0, seed: random.word() };
    if (canLie(bit, held, ground)) return bit;
  }
  return null;
}

function shedOne(held: Held, at: Point, tuning: GraterTuning, context: TickContext): void {
  const { block, item, shreds } = held;
  const softness = through(block.kelvin, tuning.softeningKelvin);
  block.shed++;
  block.sticking += Math.min(
    shreds.smearing * lerp(tuning.smear.cold, tuning.smear.warm, softness),
    1,
  );
  if (block.sticking >= 1) {
    block.sticking--;
    block.clog++;
    return addToHistory(item, SMEARED);
  }
  const { outlines } = foodOf(item, context);
  const bit = landing(held, asItLies(item, at), tuning.scatterGrids, outlines);
  if (!bit) return addToHistory(item, SPILT);
  item.bits.push(bit);
  context.ops.push(shredOp(filmOf(item), bit, slantOf(bit), shreds));
}

function filmOf({ extras }: Item): number {
  return extras![FILM]!;
}

function soundOf(held: Held, tuning: GraterTuning): string {
  const skin = skinOf(held);
  if (skin) return RASPS[skin];
  return isSoft(held, tuning) || isClogged(held, tuning) ? 'smeared' : 'grated';
}

/** The hand has gone from one point to another, with the block held to the grater. */
export function stroke(
  held: Held,
  [from, to]: readonly [Point, Point],
  tuning: GraterTuning,
  context: TickContext,
): void {
  const { block, item, shreds } = held;
  const distance = distanceBetween(from, to);
  if (distance === 0) return;
  if (!held.isBegun) begin(held, context);
  const steps = Math.ceil(distance / STEP_GRIDS);
  const share = distance / steps / tuning.strokeGrids;
  for (let step = 1; step <= steps && shredsLeft(held, tuning) > 0; step++) {
    const at = { x: lerp(from.x, to.x, step / steps), y: lerp(from.y, to.y, step / steps) };
    // A stroke counts from its middle.
    const isNew = Math.round(block.strokes + share) > Math.round(block.strokes);
    block.strokes += share;
    if (isNew && shreds.skinStrokes !== undefined) wearPeel(held, shreds.skinStrokes, context);
    if (isNew) context.events.push({ kind: soundOf(held, tuning) });
    const open = Math.max(1 - block.clog / tuning.clogShreds, NEVER_BLOCKED);
    block.owed += share * shreds.perStroke * open;
    for (; block.owed >= 1 && shredsLeft(held, tuning) > 0; block.owed--)
      shedOne(held, at, tuning, context);
  }
  followFilm(item, filmOf(item), context);
}
