import { type FieldBackend, READ_CHUNK_SURFACES } from '../engine/fields/backend.ts';
import { MAX_SURFACES } from '../engine/fields/layout.ts';
import { statisticsJob, summariesOf, type Summary } from '../engine/fields/summary.ts';
import { secondsToTicks } from '../sim/clock.ts';
import { valuesOf } from '../scoring/face.ts';
import { sum } from '../engine/math/scalar.ts';
import { nextBatch, opsOf, type Seat } from './batch.ts';
import { MOST_SLICE_TICKS, PASS_SLICE_TICKS, piecesOf } from './pieces.ts';
import { readyings } from './readying.ts';
import { isOfGear, sweepableOf, type SweepSpec, type Variant, variantsOf } from './spec.ts';

/** One cooked slice's front face. */
export interface SweepRow extends Variant {
  /** `reaching` is the share that is char. */
  readonly browning: Summary;
  readonly dryness: Summary;
  /** The browning of each texel, row by row from the bottom. NaN off the food. */
  readonly face: Float32Array;
}

export interface Sweep {
  readonly spec: SweepSpec;
  /** With x running fastest. */
  readonly rows: readonly SweepRow[];
}

export interface SweepOptions {
  /** Changes the speed and never the result. */
  readonly ticksPerOp?: number;
  /** Given the share done, 0..1, and awaited after each piece, so that a page can draw. Throw from it to give up. */
  readonly onProgress?: (share: number) => void | Promise<void>;
}

/** Long enough to hide a dispatch's cost, and short enough that a piece holds several cells' runs. */
export const TICKS_PER_OP = 240;

/** Two statistics and a readback. */
const ROW_SLICE_TICKS = 3 * PASS_SLICE_TICKS;

/** A backend of this size takes the sweep in the fewest batches. Any size from 2 will do. */
export function surfacesWanted(spec: SweepSpec): number {
  const cells = variantsOf(spec).length;
  const patternsVary = [spec.x, spec.y].some((axis) => axis && isOfGear(axis.name, spec.gear));
  return Math.min(patternsVary ? 2 * cells : cells + 1, MAX_SURFACES);
}

/** For few enough seats to read at once, so that only one field of each slice is ever held for long. */
async function rowsOf(backend: FieldBackend, seats: readonly Seat[]): Promise<SweepRow[]> {
  const [summaries, surfaces] = await Promise.all([
    summariesOf(
      backend,
      seats.flatMap(({ surface, ready }) => [
        statisticsJob(surface, 'browning', ready.setup.cooking.charFrom),
        statisticsJob(surface, 'dryness'),
      ]),
    ),
    backend.read(seats.map(({ surface }) => surface)),
  ]);
  return seats.map(({ variant }, index) => ({
    ...variant,
    browning: summaries[2 * index]!,
    dryness: summaries[2 * index + 1]!,
    face: valuesOf(surfaces[index]!, 'browning'),
  }));
}

/** Cooks every cell. It overwrites the backend's surfaces, so no cook may be using them. */
export async function runSweep(
  spec: SweepSpec,
  backend: FieldBackend,
  { ticksPerOp = TICKS_PER_OP, onProgress }: SweepOptions = {},
): Promise<Sweep> {
  if (!Number.isInteger(ticksPerOp) || ticksPerOp < 1) {
    throw new RangeError('an op covers a whole number of ticks, from 1');
  }
  const variants = variantsOf(spec);
  const readyingOf = readyings(spec);
  const mostSliceTicks = MOST_SLICE_TICKS[backend.kind];
  const longestRun = Math.min(ticksPerOp, mostSliceTicks - PASS_SLICE_TICKS);
  const rows: SweepRow[] = [];
  const allWork = sum(variants.map(({ seconds }) => secondsToTicks(seconds) + ROW_SLICE_TICKS));
  let cookedTicks = 0;
  const report = (): void | Promise<void> =>
    onProgress?.((cookedTicks + rows.length * ROW_SLICE_TICKS) / allWork);

  while (rows.length < variants.length) {
    const batch = nextBatch(variants.slice(rows.length), readyingOf, backend.capacity);
    const work = opsOf(batch, sweepableOf(spec.gear), longestRun);
    for (const { ops, sliceTicks } of piecesOf(work, mostSliceTicks)) {
      for (const op of ops) backend.run(op);
      await backend.finish();
      cookedTicks += sliceTicks;
      await report();
    }
    for (let first = 0; first < batch.seats.length; first += READ_CHUNK_SURFACES) {
      rows.push(...(await rowsOf(backend, batch.seats.slice(first, first + READ_CHUNK_SURFACES))));
      await report();
    }
  }
  return { spec, rows };
}
