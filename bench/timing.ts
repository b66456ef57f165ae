// Times things against each other. They take turns, so that other load on the machine falls on all.
import { lerp } from '../src/engine/math/scalar.ts';

export interface Sampling {
  readonly rounds: number;
  /** Work is repeated until one sample lasts about this long. With 0 it is done once. */
  readonly sampleMs: number;
}

/** Does its work some number of times, and resolves once all of it is finished. */
export type Contender = (repeats: number) => Promise<void>;

/** Of one repeat. */
export interface Timing {
  readonly medianMs: number;
  /** The interquartile range as a share of the median. */
  readonly spread: number;
}

export type Clock = () => number;

export const MICROSECONDS_PER_MS = 1000;

/** A clock too coarse to see a sample must not send the repeats to infinity. */
const MOST_GROWTH = 8;
const MOST_REPEATS = 1 << 14;

export function quantile(sorted: readonly number[], share: number): number {
  const place = share * (sorted.length - 1);
  return lerp(sorted[Math.floor(place)]!, sorted[Math.ceil(place)]!, place % 1);
}

export function timingOf(samplesMs: readonly number[]): Timing {
  const sorted = samplesMs.toSorted((first, second) => first - second);
  const medianMs = quantile(sorted, 0.5);
  return { medianMs, spread: (quantile(sorted, 0.75) - quantile(sorted, 0.25)) / medianMs };
}

async function elapsedMs(contender: Contender, repeats: number, now: Clock): Promise<number> {
  const start = now();
  await contender(repeats);
  return now() - start;
}

/** Finds the repeats that fill a sample. The first run compiles, so it counts for nothing. */
async function warmUp(contender: Contender, sampleMs: number, now: Clock): Promise<number> {
  await contender(1);
  if (sampleMs === 0) return 1;
  let repeats = 1;
  while (repeats < MOST_REPEATS) {
    const ms = await elapsedMs(contender, repeats, now);
    if (ms >= sampleMs) return repeats;
    repeats = Math.ceil(repeats * Math.min(sampleMs / ms, MOST_GROWTH));
  }
  return MOST_REPEATS;
}

/** One timing for each contender, in their order. Each round is started by the next of them. */
export async function race(
  contenders: readonly Contender[],
  { rounds, sampleMs }: Sampling,
  now: Clock = () => performance.now(),
): Promise<Timing[]> {
  const lanes: { contender: Contender; repeats: number; samplesMs: number[] }[] = [];
  for (const contender of contenders) {
    lanes.push({ contender, repeats: await warmUp(contender, sampleMs, now), samplesMs: [] });
  }
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < lanes.length; turn++) {
      const { contender, repeats, samplesMs } = lanes[(round + turn) % lanes.length]!;
      samplesMs.push((await elapsedMs(contender, repeats, now)) / repeats);
    }
  }
  return lanes.map(({ samplesMs }) => timingOf(samplesMs));
}

/** A contender that runs some work to its end, time after time. */
export function repeating(work: () => unknown): Contender {
  return async (repeats) => {
    for (let repeat = 0; repeat < repeats; repeat++) await work();
  };
}
