// Work is cut into pieces of a bounded size. It is counted in slice-ticks: one tick of cooking on one slice.
import type { BackendKind } from '../engine/fields/backend.ts';
import type { Op } from '../engine/fields/ops.ts';

/**
 * In one piece. A driver's watchdog allows about two seconds, and a software adapter does this
 * much in half of one. The mirror holds the page's thread meanwhile, so it takes less.
 */
export const MOST_SLICE_TICKS: Readonly<Record<BackendKind, number>> = { gpu: 4096, cpu: 512 };

/** What it is reckoned to cost to go over a surface once: a job of any kernel, or a readback. */
export const PASS_SLICE_TICKS = 16;

export interface Piece {
  readonly ops: Op[];
  /** Of cooking alone, over all its slices. */
  sliceTicks: number;
}

/** The same jobs in the same order. None of them may be larger than a piece. */
export function* piecesOf(ops: Iterable<Op>, mostSliceTicks: number): Generator<Piece> {
  let piece: Piece = { ops: [], sliceTicks: 0 };
  let room = mostSliceTicks;
  for (const { kernel, jobs } of ops) {
    let part: Op['jobs'][number][] = [];
    for (const job of jobs) {
      const ticks = 'ticks' in job ? job.ticks : 0;
      if (PASS_SLICE_TICKS + ticks > room) {
        yield piece;
        piece = { ops: [], sliceTicks: 0 };
        room = mostSliceTicks;
        part = [];
      }
      if (part.length === 0) piece.ops.push({ kernel, jobs: part } as Op);
      part.push(job);
      piece.sliceTicks += ticks;
      room -= PASS_SLICE_TICKS + ticks;
    }
  }
  yield piece;
}
