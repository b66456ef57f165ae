// Heap allocation by the mirror's kernels. Only Node can count it, so the page lacks this section.
import { GCProfiler, type GCProfilerResult, getHeapSpaceStatistics } from 'node:v8';

import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { SHIPPED_KERNELS } from '../../src/engine/fields/kernels/shipped.ts';
import { pack } from '../../src/engine/fields/kernels/struct-codec.ts';
import { isReduction, KERNEL_NAMES, type Op } from '../../src/engine/fields/ops.ts';
import { sum } from '../../src/engine/math/scalar.ts';
import { denseSurface, timedOp } from '../kernels/workload.ts';
import { count } from '../report/figures.ts';
import { atMost, target } from '../report/target.ts';
import type { Section } from '../section.ts';

/** Sets up whatever CALLS calls need, and returns the function that makes one of them. */
export type Subject = () => (call: number) => void;

const CALLS = 400;
/** The heap is handed out in these, so every call takes a whole number of them. */
const HEAP_WORD_BYTES = 8;
/** The compiler allocates on the heap until it has settled, so early windows do not count. */
const MOST_WINDOWS = 30;
/** The collector can make a window read too low or too high, and now and then two close together. */
const AGREEING_WINDOWS = 5;
/** A kernel of a few lines gets through its windows before the compiler has got to it. */
const LEAST_PATIENCE_MS = 2000;

/** Objects are born here. The rest of the heap shrinks whenever another thread sweeps it. */
const NURSERY = 'new_space';

function nurseryBytes(): number {
  return getHeapSpaceStatistics().find(({ space_name }) => space_name === NURSERY)!.space_used_size;
}

function nurseryBytesAt({
  heapSpaceStatistics,
}: GCProfilerResult['statistics'][0]['afterGC']): number {
  return heapSpaceStatistics.find(({ spaceName }) => spaceName === NURSERY)!.spaceUsedSize;
}

/** Growth of the nursery, with what the collector took from it meanwhile added back. */
function bytesAllocatedBy(subject: Subject): number {
  const makeCall = subject();
  const profiler = new GCProfiler();
  profiler.start();
  const before = nurseryBytes();
  for (let call = 0; call < CALLS; call++) makeCall(call);
  const after = nurseryBytes();
  const collected = profiler
    .stop()
    .statistics.map(({ beforeGC, afterGC }) => nurseryBytesAt(beforeGC) - nurseryBytesAt(afterGC));
  return after - before + sum(collected);
}

/**
 * Measures window after window until the latest all fall under `floor`, or patience runs out, and
 * gives the middle one of those.
 */
function settledBytes(subject: Subject, floor: number, patienceMs = 0): number {
  const deadlineMs = performance.now() + patienceMs;
  const windows = Array.from({ length: AGREEING_WINDOWS - 1 }, () => bytesAllocatedBy(subject));
  for (;;) {
    windows.push(bytesAllocatedBy(subject));
    const latest = windows.slice(-AGREEING_WINDOWS).toSorted((first, second) => first - second);
    const settled = latest.every((bytes) => bytes >= 0 && bytes < floor);
    const outOfPatience = windows.length >= MOST_WINDOWS && performance.now() >= deadlineMs;
    if (settled || outOfPatience) return latest[Math.floor(AGREEING_WINDOWS / 2)]!;
  }
}

/**
 * For each call, beyond the `known` bytes of each. What the measuring itself takes varies by some
 * hundreds of bytes in all.
 */
export function allocatedBytes(
  subject: Subject,
  known = 0,
  patienceMs = LEAST_PATIENCE_MS,
): number {
  const overhead = settledBytes(() => () => {}, 0) + CALLS * known;
  const bytes =
    settledBytes(subject, overhead + (CALLS * HEAP_WORD_BYTES) / 2, patienceMs) - overhead;
  return HEAP_WORD_BYTES * Math.max(0, Math.round(bytes / CALLS / HEAP_WORD_BYTES));
}

/** V8 boxes a member that it holds as a double whenever code for any shape of job reads it. */
function packingSubject({ kernel, jobs: [job] }: Op): Subject {
  const { jobs: layout } = SHIPPED_KERNELS.find(({ name }) => name === kernel)!;
  const words = new Uint32Array(layout.words);
  return () => () => pack(layout, job, words, 0);
}

function stepSubject(op: Op): Subject {
  const mirror = new CpuBackend(2);
  for (const surface of [0, 1]) mirror.write(surface, denseSurface(surface + 1));
  return () => () => mirror.run(op);
}

export const ALLOCATION_SECTION: Section = {
  name: 'allocation',
  title: 'Allocation',
  about:
    'Bytes that a step takes from the JavaScript heap, once warm. Both backends pack a job in the same way.',
  async run({ progress }) {
    await progress('every step', 0);
    // A reduction's results are new objects.
    const steps = KERNEL_NAMES.map((name) => timedOp(name, [0], 1)).filter(
      (op) => !isReduction(op),
    ) as Op[];
    // One function packs every job, so the compiler is waited for once, when it has seen them all.
    const packers = steps.map((op) => packingSubject(op)());
    allocatedBytes(() => (call) => packers[call % packers.length]!(call));
    const rows = steps.map((op) => {
      const packingBytes = allocatedBytes(packingSubject(op), 0, 0);
      const bytesPerCall = allocatedBytes(stepSubject(op), packingBytes);
      return { name: op.kernel, calls: CALLS, packingBytes, bytesPerCall };
    });
    const readings = rows.map(({ name, bytesPerCall: bytes }) => ({
      value: bytes,
      note: bytes === 0 ? 'every kernel' : name,
    }));
    const cells = rows.map(({ name, packingBytes, bytesPerCall }) => [
      name,
      count(bytesPerCall),
      count(packingBytes),
    ]);
    return {
      data: rows,
      tables: [
        { headings: ['Kernel', 'Running it on the mirror', 'Packing its job'], rows: cells },
      ],
      plots: [],
      targets: [target('Mirror: bytes that a kernel allocates', atMost(0), readings)],
    };
  },
};
