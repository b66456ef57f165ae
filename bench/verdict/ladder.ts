// Which counts of slices to time in a few seconds, and what they show.
import { TICKS_PER_SECOND } from '../../src/sim/clock.ts';
import { MS_PER_SECOND } from '../cooking.ts';
import type { Rung } from '../results/checks.ts';
import type { Clock } from '../timing.ts';

/** 150 MB on each backend, which a phone can spare. */
export const MOST_SLICES = 256;
const MOST_GROWTH = 16;
/** What a rung costs at least, in ticks of each backend: its warm-up, its rounds and its upload. */
const TICKS_TO_A_RUNG = 8;

export interface Ladder {
  /** `share` is how much of the budget has gone. */
  measure(this: void, slices: number, share: number): Promise<Rung>;
  readonly most: number;
  readonly budgetMs: number;
  readonly now: Clock;
}

/** Where the GPU takes the lead and keeps it, among rungs in rising order. */
export interface Overtaking {
  /** The last rung at which it does not lead, if there is one. */
  readonly behind: number | undefined;
  /** The next, if there is one. */
  readonly ahead: number | undefined;
}

export function overtakingIn(rungs: readonly Rung[]): Overtaking {
  const last = rungs.findLastIndex(({ gpu, mirror }) => !gpu || gpu.medianMs >= mirror.medianMs);
  return { behind: rungs[last]?.slices, ahead: rungs[last + 1]?.slices };
}

/** At the pace of the largest rung, on the GPU if there is one. */
export function slicesInRealTime(rungs: readonly Rung[]): number {
  const { slices, mirror, gpu = mirror } = rungs.at(-1)!;
  return Math.floor((slices * MS_PER_SECOND) / TICKS_PER_SECOND / gpu.medianMs);
}

/** Up, as far as the time left allows. From the top, into the gap where the lead changes. */
function nextSlices(rungs: readonly Rung[], most: number, leftMs: number): number | undefined {
  if (leftMs <= 0) return undefined;
  const { slices, mirror, gpu } = rungs.at(-1)!;
  const rungMs = TICKS_TO_A_RUNG * (mirror.medianMs + (gpu?.medianMs ?? 0));
  const affordableGrowth = 2 ** Math.floor(Math.log2(leftMs / rungMs));
  const higher = Math.min(slices * Math.min(affordableGrowth, MOST_GROWTH), most);
  if (higher > slices) return higher;
  const { behind, ahead } = overtakingIn(rungs);
  if (!behind || !ahead || ahead - behind === 1) return undefined;
  return Math.max(behind + 1, Math.floor(Math.sqrt(behind * ahead)));
}

/** In rising order. One slice is timed whatever it costs. */
export async function climb({ measure, most, budgetMs, now }: Ladder): Promise<Rung[]> {
  const startMs = now();
  const rungs: Rung[] = [];
  let slices: number | undefined = 1;
  while (slices !== undefined) {
    rungs.push(await measure(slices, (now() - startMs) / budgetMs));
    rungs.sort((one, other) => one.slices - other.slices);
    slices = nextSlices(rungs, most, startMs + budgetMs - now());
  }
  return rungs;
}
