// As many cells as a backend holds at once, and the ops that cook them side by side.
import type { Job, Op } from '../engine/fields/ops.ts';
import type { Recipe } from './recipe.ts';
import { cookJobsOf } from './runs.ts';
import type { Variant } from './spec.ts';

export interface Seat {
  readonly variant: Variant;
  readonly recipe: Recipe;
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
  recipeOf: (variant: Variant) => Recipe,
  capacity: number,
): Batch {
  const { seats, sources }: Batch = { seats: [], sources: new Map() };
  let used = 0;
  for (const variant of waiting) {
    const recipe = recipeOf(variant);
    const pattern = JSON.stringify(recipe.emit);
    if (used + (sources.has(pattern) ? 1 : 2) > capacity) break;
    if (!sources.has(pattern)) sources.set(pattern, { ...recipe.emit, surface: used++ });
    seats.push({ variant, recipe, surface: used++, source: sources.get(pattern)!.surface });
  }
  if (seats.length === 0) throw new RangeError('a sweep needs a backend of two surfaces or more');
  return { seats, sources };
}

function readyingOps({ seats, sources }: Batch): Op[] {
  return [
    { kernel: 'emit', jobs: [...sources.values()] },
    { kernel: 'shape', jobs: seats.map(({ recipe, surface }) => ({ ...recipe.shape, surface })) },
    {
      kernel: 'expose',
      jobs: seats.map(({ recipe, surface, source }) => ({ ...recipe.expose, surface, source })),
    },
  ];
}

/** Each op covers a run of ticks for every cell that still has some to go. */
function* cookingOps({ seats }: Batch, ticksPerOp: number): Generator<Op> {
  const queues = seats.map(({ recipe, variant, surface }) =>
    cookJobsOf(recipe, variant, surface, ticksPerOp),
  );
  for (;;) {
    const jobs = queues.flatMap((queue) => queue.next().value ?? []);
    if (jobs.length === 0) return;
    yield { kernel: 'cook', jobs };
  }
}

export function* opsOf(batch: Batch, ticksPerOp: number): Generator<Op> {
  yield* readyingOps(batch);
  yield* cookingOps(batch, ticksPerOp);
}
