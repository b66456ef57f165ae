// Ways to share one thread, and one backend, with a game that is running.
import type { CookRun } from '../game/cook-run.ts';
import { runStretch } from '../game/pacing.ts';
import { PROBE_DELAY_TICKS } from '../game/schedule.ts';

/** Between two chances for the page to draw. */
const STRETCH_MS = 30;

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

/** Lets the page draw and hear its user. A timer would take a second in a hidden tab. */
export function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}

/** Hears the share of the way that has been run, and may call the rest off. */
export type ReportShare = (share: number) => 'stop' | void;

/** Runs to a tick, or to the cook's end, without freezing the page. */
export async function runInStretches(
  cook: CookRun,
  tick: number,
  report?: ReportShare,
): Promise<void> {
  const { kitchen } = cook;
  const firstTick = kitchen.tick;
  let breathedMs = performance.now();
  while (kitchen.tick < tick && !cook.over) {
    await runStretch(cook, Math.min(kitchen.tick + PROBE_DELAY_TICKS, tick));
    if (report?.((kitchen.tick - firstTick) / (tick - firstTick)) === 'stop') return;
    if (performance.now() - breathedMs < STRETCH_MS) continue;
    await breathe();
    breathedMs = performance.now();
  }
}
