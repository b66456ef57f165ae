// As many cells as a backend holds at once, and the ops that cook them side by side.
import type { Job, Op } from '../engine/fields/ops.ts';
import type { Readying } from './readying.ts';
import { cookJobsOf, runsOf } from './runs.ts';
import type { Variant } from './spec.ts';
import type { Sweepable } from './sweepable.ts';

export interface Seat {
  readonly variant: Variant;
  readonly ready: Readying;
  readonly surface: number;
  readonly source: number;
}

export interface Batch {
  readonly seats: Seat[];
  /** Cells under the same heat pattern share a surface for it. */
  readonly sources: Map<string, Job<'emit'>>;
}

/** Takes variants from the front of `waiting` until the backend is full. */
export function nextBatch(
  waiting: readonly Variant[],
  readyingOf: (variant: Variant) => Readying,
  capacity: number,
): Batch {
  const { seats, sources }: Batch = { seats: [], sources: new Map() };
  let used = 0;
  for (const variant of waiting) {
    const ready = readyingOf(variant);
    const pattern = JSON.stringify(ready.emit);
    if (used + (sources.has(pattern) ? 1 : 2) > capacity) break;
    if (!sources.has(pattern)) sources.set(pattern, { ...ready.emit, surface: used++ });
    seats.push({ variant, ready, surface: used++, source: sources.get(pattern)!.surface });
  }
  if (seats.length === 0) throw new RangeError('a sweep needs a backend of two surfaces or more');
  return { seats, sources };
}

function readyingOps({ seats, sources }: Batch): Op[] {
  return [
    { kernel: 'emit', jobs: [...sources.values()] },
    { kernel: 'shape', jobs: seats.map(({ ready, surface }) => ({ ...ready.shape, surface })) },
    {
      kernel: 'expose',
      jobs: seats.map(({ ready, surface, source }) => ({ ...ready.expose, surface, source })),
    },
  ];
}

/** Once they are ready, each op covers a run of ticks for every cell that still has some to go. */
export function* opsOf(batch: Batch, station: Sweepable, ticksPerOp: number): Generator<Op> {
  yield* readyingOps(batch);
  const queues = batch.seats.map(({ ready, variant: { power, seconds }, surface }) =>
    cookJobsOf(runsOf(ready, station.start(power), seconds), surface, ticksPerOp),
  );
  for (;;) {
    const jobs = queues.flatMap((queue) => queue.next().value ?? []);
    if (jobs.length === 0) return;
    yield { kernel: 'cook', jobs };
  }
}
