// A cook between two ticks, held so that it can go on from there to the same bits.
import type { FieldBackend } from '../engine/fields/backend.ts';
import type { SurfaceWords } from '../engine/fields/layout.ts';
import { TICKS_PER_SECOND } from '../sim/clock.ts';
import { CookRun, type CookOptions, type Progress } from './cook-run.ts';
import type { Plan } from './plan.ts';

/** Seeking cooks at most this far on from a snapshot. */
export const SNAPSHOT_INTERVAL_TICKS = 10 * TICKS_PER_SECOND;

export interface Snapshot {
  readonly plan: Plan;
  readonly progress: Progress;
  readonly surfaces: ReadonlyMap<number, SurfaceWords>;
}

/** Of the cook as it is at the call. It may go on cooking while the fields are on their way. */
export async function takeSnapshot(cook: CookRun): Promise<Snapshot> {
  const [progress, surfaces] = await Promise.all([cook.progress(), cook.fields()]);
  return { plan: cook.plan, progress, surfaces };
}

/** Overwrites the backend's surfaces. Either kind of backend will do, any number of times. */
export function restoreCook(
  { plan, progress, surfaces }: Snapshot,
  backend: FieldBackend,
  options: CookOptions = {},
): CookRun {
  surfaces.forEach((words, surface) => backend.write(surface, words));
  return new CookRun(plan, backend, options, progress);
}
