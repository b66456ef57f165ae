// The GPU's own clock, and whether to believe it.
import { listed } from '../../src/recipe/words.ts';
import { GPU_CLOCKS, type GpuClock } from '../results/measurements.ts';
import { elapsedTiming, type Sample, type Timing, timingOf } from '../timing.ts';

export const TIMESTAMPS: GPUFeatureName = 'timestamp-query';

const STAMPS = 2;
const NANOSECONDS_PER_MS = 1e6;
/** A pass lies inside the queue's time, but for what the two clocks drift and round away. */
const MOST_OF_QUEUE = 1.1;
const ROUNDING_MS = 2;
/** Samples are sized to be mostly work. A driver that gives ticks for nanoseconds reads some 40 times too low. */
const LEAST_OF_QUEUE = 0.1;

const FALLBACK_REASONS: Readonly<Record<Exclude<GpuClock, 'timestamps'>, string>> = {
  absent: 'The adapter offers no timestamps',
  zero: 'Timestamps read zero',
  absurd: "Timestamps ran backward, or were far from the queue's time",
};

/** Times one compute pass at a time. */
export interface Stopwatch {
  readonly pass: GPUComputePassDescriptor;
  resolve(encoder: GPUCommandEncoder): void;
  /** In milliseconds, once the encoder is submitted. */
  read(): Promise<number>;
  dispose(): void;
}

export function stopwatchOn(device: GPUDevice): Stopwatch | undefined {
  if (!device.features.has(TIMESTAMPS)) return undefined;
  const { QUERY_RESOLVE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const size = STAMPS * BigUint64Array.BYTES_PER_ELEMENT;
  const querySet = device.createQuerySet({ type: 'timestamp', count: STAMPS });
  const resolved = device.createBuffer({ size, usage: QUERY_RESOLVE | COPY_SRC });
  const readable = device.createBuffer({ size, usage: COPY_DST | MAP_READ });
  return {
    pass: { timestampWrites: { querySet, beginningOfPassWriteIndex: 0, endOfPassWriteIndex: 1 } },
    resolve(encoder) {
      encoder.resolveQuerySet(querySet, 0, STAMPS, resolved, 0);
      encoder.copyBufferToBuffer(resolved, 0, readable, 0, size);
    },
    async read() {
      await readable.mapAsync(GPUMapMode.READ);
      const [start, end] = new BigUint64Array(readable.getMappedRange());
      readable.unmap();
      return Number(end! - start!) / NANOSECONDS_PER_MS;
    },
    dispose: () => [querySet, resolved, readable].forEach((each) => each.destroy()),
  };
}

/** A busy host lengthens some samples' queue times, so one that agrees shows that the scale is right. */
export function clockFor(samples: readonly Sample[]): GpuClock {
  if (samples.some(({ stampedMs }) => stampedMs === undefined)) return 'absent';
  if (samples.some(({ stampedMs }) => stampedMs === 0)) return 'zero';
  const arePossible = samples.every(
    ({ stampedMs, elapsedMs }) =>
      stampedMs! > 0 && stampedMs! <= MOST_OF_QUEUE * elapsedMs + ROUNDING_MS,
  );
  const areToScale = samples.some(
    ({ stampedMs, elapsedMs }) => stampedMs! >= LEAST_OF_QUEUE * elapsedMs,
  );
  return arePossible && areToScale ? 'timestamps' : 'absurd';
}

export function timingBy(clock: GpuClock, samples: readonly Sample[]): Timing {
  if (clock !== 'timestamps') return elapsedTiming(samples);
  return timingOf(samples.map(({ stampedMs, repeats }) => stampedMs! / repeats));
}

/** Which clock timed which kernels, and why. */
export function clockNotes(rows: readonly { name: string; clock: GpuClock }[]): string[] {
  const clocks = GPU_CLOCKS.filter((clock) => rows.some((row) => row.clock === clock));
  return clocks.map((clock) => {
    const names = new Set(rows.filter((row) => row.clock === clock).map(({ name }) => name));
    if (clock === 'timestamps')
      return `Kernels are timed by the GPU's own timestamps${clocks.length > 1 ? ', with these exceptions' : ''}.`;
    const which = clocks.length > 1 ? `for ${listed([...names])}` : 'for every kernel';
    return `${FALLBACK_REASONS[clock]}, so the queue's time is given ${which}.`;
  });
}
