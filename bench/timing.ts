// Times things against each other. They take turns, so that other load on the machine falls on all.
import { lerp } from '../src/engine/math/scalar.ts';

/** Does some timed work with nothing else going on, and again if it was disturbed all the same. */
export type Undisturbed = <Result>(work: () => Promise<Result>) => Promise<Result>;

export const AT_ONCE: Undisturbed = (work) => work();

export interface Sampling {
  readonly rounds: number;
  /** Work is repeated until one sample lasts about this long. With 0 it is done once. */
  readonly sampleMs: number;
  /** By contender, where they differ in how long a sample must be. */
  readonly samplesMs?: readonly number[];
  readonly undisturbed?: Undisturbed;
}

/**
 * Does its work some number of times, and resolves once all of it is finished. It may give the
 * milliseconds between the GPU's own timestamps.
 */
export type Contender = (repeats: number) => Promise<number | void>;

/** The times are of all its repeats. */
export interface Sample {
  readonly repeats: number;
  readonly elapsedMs: number;
  readonly stampedMs: number | undefined;
}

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

type Sampler = (repeats: number) => Promise<Sample>;

/** Finds the repeats that fill a sample. The first run compiles, so it counts for nothing. */
async function warmUp(take: Sampler, sampleMs: number): Promise<number> {
  await take(1);
  if (sampleMs === 0) return 1;
  let repeats = 1;
  while (repeats < MOST_REPEATS) {
    const { elapsedMs } = await take(repeats);
    if (elapsedMs >= sampleMs) return repeats;
    repeats = Math.ceil(repeats * Math.min(sampleMs / elapsedMs, MOST_GROWTH));
  }
  return MOST_REPEATS;
}

/** The samples of each contender, in their order. Each round is started by the next of them. */
export async function sampleInTurns(
  contenders: readonly Contender[],
  { rounds, sampleMs, samplesMs, undisturbed = AT_ONCE }: Sampling,
  now: Clock = () => performance.now(),
): Promise<Sample[][]> {
  const lanes: { take: Sampler; repeats: number; samples: Sample[] }[] = [];
  for (const contender of contenders) {
    const take: Sampler = (repeats) =>
      undisturbed(async () => {
        const start = now();
        const stampedMs = (await contender(repeats)) ?? undefined;
        return { repeats, elapsedMs: now() - start, stampedMs };
      });
    lanes.push({
      take,
      repeats: await warmUp(take, samplesMs?.[lanes.length] ?? sampleMs),
      samples: [],
    });
  }
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < lanes.length; turn++) {
      const { take, repeats, samples } = lanes[(round + turn) % lanes.length]!;
      samples.push(await take(repeats));
    }
  }
  return lanes.map(({ samples }) => samples);
}

export function elapsedTiming(samples: readonly Sample[]): Timing {
  return timingOf(samples.map(({ elapsedMs, repeats }) => elapsedMs / repeats));
}

/** One timing for each contender, by the host's clock. */
export async function race(
  contenders: readonly Contender[],
  sampling: Sampling,
  now?: Clock,
): Promise<Timing[]> {
  return (await sampleInTurns(contenders, sampling, now)).map(elapsedTiming);
}

/** A contender that runs some work to its end, time after time. */
export function repeating(work: () => unknown): Contender {
  return async (repeats) => {
    for (let repeat = 0; repeat < repeats; repeat++) await work();
  };
}
