// The geometry of a cut: which pieces the blade crosses, and what becomes of them.
import { MOST_PIECES } from '../../../engine/fields/layout.ts';
import { distanceBetween, type Outline, type Point } from '../../../engine/math/geometry.ts';
import {
  areaOf,
  centroidOf,
  clipped,
  dot,
  gaugeOf,
  type Line,
  lineThrough,
  reachOf,
  reversed,
  wayOf,
} from '../../../engine/math/polygon.ts';
import { mean } from '../../../engine/math/scalar.ts';
import type { CutPiece } from '../../../sim/items/chopped.ts';
import type { BoardTuning } from '../tuning.ts';
import type { Segment } from './state.ts';
import { asSeen, type Work } from './work.ts';

/** A shorter stroke has no direction yet, in grid widths. */
export const SHORTEST_STROKE = 0.05;
/** The blade is longer than the stroke, and parts any piece of which that covers this share. */
const LEAST_COVERED = 0.3;
/** Pieces are pushed no further than this, in grid widths. */
const FURTHEST_SHIFT = 0.24;

export interface Parting {
  /** The piece's place in the list. */
  readonly index: number;
  /** Where the blade crosses it, in the whole food's grid. */
  readonly line: Line;
  readonly behind: Outline;
  readonly ahead: Outline;
}

function lineOf([from, to]: Segment, work: Work): Line {
  return lineThrough(asSeen(from, work), asSeen(to, work));
}

/** Every piece that lies under a stroke. */
export function crossedBy(segment: Segment, work: Work): Parting[] {
  if (distanceBetween(...segment) < SHORTEST_STROKE) return [];
  const blade = lineOf(segment, work);
  const way = wayOf(blade);
  const [start, end] = reachOf(
    segment.map((point) => asSeen(point, work)),
    way,
  );
  return work.pieces.flatMap(({ outline, shift }, index): Parting[] => {
    const line = { ...blade, offset: blade.offset - dot(shift, blade.normal) };
    const { kept: behind, crossings } = clipped(outline, line);
    if (crossings.length < 2) return [];
    const [entry, exit] = reachOf(crossings, way);
    const moved = dot(shift, way);
    const covered = Math.min(exit + moved, end) - Math.max(entry + moved, start);
    if (covered <= LEAST_COVERED * (exit - entry)) return [];
    const { kept: ahead } = clipped(outline, reversed(line));
    return [{ index, line, behind, ahead }];
  });
}

/** Those that it parts: the blade skids off a sliver, and there can be only so many pieces. */
export function partedOf(crossed: readonly Parting[], work: Work, tuning: BoardTuning): Parting[] {
  const isSound = (part: Outline): boolean =>
    gaugeOf(part).width * work.gridMetres >= tuning.thinnestMetres;
  return crossed
    .filter(({ behind, ahead }) => isSound(behind) && isSound(ahead))
    .slice(0, MOST_PIECES - work.pieces.length);
}

/** Heat comes in through each pair of a brick's faces, and their paces add. */
export function thicknessOf(outline: Outline, { whole, gridMetres }: Work): number {
  const { width, length } = gaugeOf(outline);
  const paceOf = (metres: number): number => 1 / (metres * metres);
  const paces = paceOf(width * gridMetres) + paceOf(length * gridMetres);
  return 1 / Math.sqrt(paces + paceOf(whole.thicknessMetres));
}

/** The blade pushes aside what is cut smaller, and leaves the rest where it was for the next cut. */
function pushedApart(pieces: readonly CutPiece[], blade: Line, grids: number): readonly CutPiece[] {
  const isAhead = pieces.map(
    ({ outline, shift }) =>
      dot(centroidOf(outline), blade.normal) + dot(shift, blade.normal) > blade.offset,
  );
  const bulk = (side: boolean): number =>
    mean(pieces.filter((_, at) => isAhead[at] === side).map(({ outline }) => areaOf(outline)));
  const side = bulk(true) < bulk(false);
  const push = ({ x, y }: Point): Point => {
    const step = side ? grids : -grids;
    return { x: x + step * blade.normal.x, y: y + step * blade.normal.y };
  };
  const pushed = pieces.map((piece, at) =>
    isAhead[at] === side ? { ...piece, shift: push(piece.shift) } : piece,
  );
  const hasRoom = pushed.every(({ shift }) => Math.sqrt(dot(shift, shift)) <= FURTHEST_SHIFT);
  return hasRoom ? pushed : pieces;
}

/** What is behind the blade keeps its number, and what is ahead takes the next. */
export function piecesAfter(
  partings: readonly Parting[],
  segment: Segment,
  squashed: number,
  work: Work,
  { partingGrids }: BoardTuning,
): readonly CutPiece[] {
  const pieces = [...work.pieces];
  for (const { index, behind, ahead } of partings) {
    const before = work.pieces[index]!;
    const part = (outline: Outline): CutPiece => ({
      outline,
      shift: before.shift,
      thicknessMetres: thicknessOf(outline, work),
      squashed: Math.max(before.squashed, squashed),
    });
    pieces[index] = part(behind);
    pieces.push(part(ahead));
  }
  return pushedApart(pieces, lineOf(segment, work), partingGrids);
}
