// A stroke draws a line. Going back and forth along it saws, and letting go pushes the blade through.
import { distanceBetween, type Point } from '../../../engine/math/geometry.ts';
import { lerp } from '../../../engine/math/scalar.ts';
import { refuse } from '../../../sim/events.ts';
import { itemsLyingIn } from '../../../sim/items/slot.ts';
import type { TickContext } from '../../../sim/state.ts';
import { BLOCK } from '../commands.ts';
import type { BoardTuning } from '../tuning.ts';
import { cutThrough } from './cutting.ts';
import { slicePush, sunkAt } from './force.ts';
import { crossedBy, SHORTEST_STROKE } from './parting.ts';
import type { BoardState, Segment, Stroke } from './state.ts';
import { type Work, workIn } from './work.ts';

/** The hand has turned back once it has come this far, in grid widths. Less is only a tremor. */
const TURNING_GRIDS = 0.05;

/** How far along a segment a point is, from 0 at its start to 1 at its end. */
export function shareAlong([from, to]: Segment, { x, y }: Point): number {
  const [across, up] = [to.x - from.x, to.y - from.y];
  return ((x - from.x) * across + (y - from.y) * up) / (across * across + up * up);
}

export function pointAlong([from, to]: Segment, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** The line swings after the hand, until that turns back over food. */
function draw(stroke: Stroke, at: Point, work: Work | null): void {
  const { segment } = stroke;
  const length = distanceBetween(...segment);
  const isOverFood = work !== null && crossedBy(segment, work).length > 0;
  const backward = isOverFood ? (1 - shareAlong(segment, at)) * length : 0;
  if (backward > TURNING_GRIDS) {
    Object.assign(stroke, { stage: 'sawing', slidGrids: backward, isOutward: false });
    return;
  }
  const pointed: Segment = [segment[0], at];
  const reached = distanceBetween(...pointed);
  const keepsLength = backward > 0 && reached > 0 && reached < length;
  stroke.segment = keepsLength ? [segment[0], pointAlong(pointed, length / reached)] : pointed;
}

/** The blade keeps to its own groove, however the hand wanders. True if it has changed direction. */
function saw(stroke: Stroke, from: Point, to: Point): boolean {
  const { segment, isOutward } = stroke;
  const [before, now] = [shareAlong(segment, from), shareAlong(segment, to)];
  stroke.slidGrids += Math.abs(now - before) * distanceBetween(...segment);
  if (now !== before) stroke.isOutward = now > before;
  if (now < 0) stroke.segment = [pointAlong(segment, now), segment[1]];
  if (now > 1) stroke.segment = [segment[0], pointAlong(segment, now)];
  return stroke.isOutward !== isOutward;
}

function follow(
  stroke: Stroke,
  at: Point,
  board: BoardState,
  tuning: BoardTuning,
  context: TickContext,
): void {
  const work = workIn(board, context);
  const wasDrawing = stroke.stage === 'drawing';
  if (wasDrawing) draw(stroke, at, work);
  if (stroke.stage !== 'sawing' || !work) return;
  if (wasDrawing || saw(stroke, board.at, at)) context.events.push({ kind: 'sawed' });
  if (sunkAt(slicePush(stroke, work), work.whole, tuning) < 1) return;
  stroke.stage = 'through';
  cutThrough(stroke, work, board, tuning, context);
}

function letGo(stroke: Stroke, board: BoardState, tuning: BoardTuning, context: TickContext): void {
  if (stroke.stage === 'through' || distanceBetween(...stroke.segment) < SHORTEST_STROKE) return;
  const work = workIn(board, context);
  if (work) return cutThrough(stroke, work, board, tuning, context);
  const isEmpty = itemsLyingIn(BLOCK, context).length === 0;
  refuse(context, isEmpty ? 'There is nothing under the knife.' : 'That needs no more cutting.');
}

export function moveKnife(
  board: BoardState,
  at: Point,
  down: boolean,
  tuning: BoardTuning,
  context: TickContext,
): void {
  const { stroke } = board;
  if (stroke) follow(stroke, at, board, tuning, context);
  if (stroke && !down) letGo(stroke, board, tuning, context);
  const begun: Stroke = { stage: 'drawing', segment: [at, at], slidGrids: 0, isOutward: true };
  board.stroke = down ? (stroke ?? begun) : null;
  board.at = at;
}
