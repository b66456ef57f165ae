// hand → lean and twist → one op on the cut face, and the pips that it frees.
import type { Job } from '../../../engine/fields/ops.ts';
import { FACTOR_ONE, readingOf, shareOf } from '../../../engine/math/fixed.ts';
import {
  distanceBetween,
  GRID_MIDDLE,
  type Point,
  withinReach,
} from '../../../engine/math/geometry.ts';
import { isUnderWay, secondsToTicks, TICK_SECONDS } from '../../../sim/clock.ts';
import type { Food } from '../../../sim/items/food.ts';
import { foodOf } from '../../../sim/items/item.ts';
import type { TickContext } from '../../../sim/state.ts';
import { through } from '../../../sim/tuning.ts';
import type { Half, JuicerSetup, JuicerState } from '../state.ts';
import type { JuicerTuning } from '../tuning.ts';
import { glassBeneath, halfInHand } from './fruit.ts';
import { record } from './record.ts';

/** The reamer does its work once in this many ticks. */
const REAMING_TICKS = 3;
const REAMING_SECONDS = REAMING_TICKS * TICK_SECONDS;
/** A hand that has been still for this long has pressed out all that it will. */
const PRESSING_TICKS = secondsToTicks(3);
/** In grid widths. The wrist forgets any more than this that the hand is ahead of it. */
const MOST_OWED = 0.12;
/** The peel keeps the cone's tip this near the middle, however far the half is leant. */
const FURTHEST_TIP = 0.36;
/** From here out, a hand is working on the rim. */
const RIM_FROM = 0.24;
/** The wrist goes to and fro once in this many grid widths, to a slope just past half the gap between ridges. */
export const WRIST = { periodGrids: 0.7, slope: 0.46 };
/** The share of a dribble that is left a tick after the half has been righted. */
const DRIBBLE_KEPT = 0.96;

export function tipOf(at: Point): Point {
  return withinReach(at, FURTHEST_TIP);
}

/** How far the half is turned on the reamer, as a slope. */
export function slopeOf(twisted: number): number {
  return WRIST.slope * (Math.abs(4 * (twisted / WRIST.periodGrids) - 2) - 1);
}

export function moveHand(juicer: JuicerState, at: Point, down: boolean, tick: number): void {
  const gone = down && juicer.down ? distanceBetween(juicer.at, at) : 0;
  const owed = down ? Math.min(juicer.owed + gone, MOST_OWED) : 0;
  Object.assign(juicer, { at, down, owed, movedTick: tick });
}

function reamJob(
  { surface }: Half,
  { at, force, twisted }: JuicerState,
  grids: number,
  { juiciness = 1, pithiness = 1, usual }: Food,
  tuning: JuicerTuning,
): Job<'ream'> {
  const { presses, unpressed, tears, untorn, scrapes, cushion } = tuning.forces[force];
  const yielding = 1 + tuning.ripeYielding * (juiciness / (usual.juiciness || 1) - 1);
  const [tip, slope] = [tipOf(at), slopeOf(twisted)];
  const cosine = FACTOR_ONE / Math.sqrt(1 + slope * slope);
  return {
    surface,
    x: shareOf(tip.x),
    y: shareOf(tip.y),
    steepness: Math.round(FACTOR_ONE / tuning.coneRadius),
    cosine: Math.round(cosine),
    sine: Math.round(cosine * slope),
    pressed: shareOf(presses * yielding * REAMING_SECONDS),
    unpressed: readingOf(unpressed),
    torn: shareOf(tears * yielding * grids),
    untorn: readingOf(untorn),
    scraped: shareOf(scrapes * pithiness * grids),
    cushion: shareOf(cushion),
  };
}

function loosenPips(
  half: Half,
  juicer: JuicerState,
  grids: number,
  tuning: JuicerTuning,
  { events }: TickContext,
): void {
  const tip = tipOf(juicer.at);
  for (const pip of half.pips) {
    if (distanceBetween(pip, tip) < tuning.coneRadius)
      pip.hold -= tuning.forces[juicer.force].tears * grids;
  }
  const held = half.pips.filter(({ hold }) => hold > 0);
  if (held.length < half.pips.length) events.push({ kind: 'pipCaught' });
  juicer.strainer.pips += half.pips.length - held.length;
  half.pips = held;
}

export function ream(juicer: JuicerState, { tuning }: JuicerSetup, context: TickContext): void {
  const { tick } = context;
  const [half, glass] = [halfInHand(juicer, context), glassBeneath(juicer, context)];
  const lean = distanceBetween(juicer.at, GRID_MIDDLE);
  const tipped = juicer.down ? tuning.mostSpilt * through(lean, tuning.tipping) : 0;
  juicer.tipped = Math.max(tipped, juicer.tipped * DRIBBLE_KEPT);
  const isAtWork = juicer.down && isUnderWay(juicer.movedTick, PRESSING_TICKS, tick);
  if (!half || !glass || !isAtWork || tick % REAMING_TICKS !== 0) return;

  const grids = Math.min(juicer.owed, tuning.wristGridsPerSecond * REAMING_SECONDS);
  juicer.owed -= grids;
  juicer.twisted = (juicer.twisted + grids) % WRIST.periodGrids;
  juicer.reamedTick = tick;
  const job = reamJob(half, juicer, grids, foodOf(glass, context), tuning);
  context.ops.push({ kernel: 'ream', jobs: [job] });
  loosenPips(half, juicer, grids, tuning, context);
  record(glass, 'twisted', grids);
  if (lean >= RIM_FROM) record(glass, 'atRim', grids);
  if (juicer.force === 'gentle') record(glass, 'gently', grids);
}
