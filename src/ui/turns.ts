// Ways to share one thread, and one backend, with a game that is running.
import type { Cook } from '../game/cook.ts';
import { runStretch } from '../game/pacing.ts';
import { TICKS_PER_SECOND } from '../kitchen/clock.ts';

/** Between two chances for the page to draw. */
const STRETCH_TICKS = 3 * TICKS_PER_SECOND;

/** Runs `job` one call at a time. Calls made while it runs share a single further run. */
export function coalesced(job: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> = Promise.resolve();
  let next: Promise<void> | undefined;
  return () => {
    next ??= running.then(() => {
      next = undefined;
      return job();
    });
    running = next.catch(() => {});
    return next;
  };
}

/** Lets the page draw and hear its user. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Runs to a tick, or to the cook's end, without freezing the page. `report` may call it off. */
export async function runInStretches(
  cook: Cook,
  tick: number,
  report?: (share: number) => 'stop' | void,
): Promise<void> {
  while (cook.kitchen.tick < tick && !cook.over) {
    await runStretch(cook, Math.min(cook.kitchen.tick + STRETCH_TICKS, tick));
    if (report?.(cook.kitchen.tick / tick) === 'stop') return;
    await breathe();
  }
}
