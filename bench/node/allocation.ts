// Heap allocation by the mirror's kernels. Only Node can count it, so the page lacks this section.
import {
  GCProfiler,
  type GCProfilerResult,
  getHeapSpaceStatistics,
  setFlagsFromString,
} from 'node:v8';

import type { Bindings } from '../../src/fields/cpu/include/surface.ts';
import { TWINS } from '../../src/fields/cpu/twins.ts';
import { DISPLAY_CHANNELS, GRID_SIZE, SURFACE_WORDS, TEXELS } from '../../src/fields/layout.ts';
import { isReduction, KERNEL_NAMES, type KernelName } from '../../src/fields/ops.ts';
import { sum } from '../../src/math/scalar.ts';
import { denseSurface, timedOp } from '../kernels/workload.ts';
import { count } from '../report/figures.ts';
import { atMost, target } from '../report/target.ts';
import type { Section } from '../section.ts';

/** Sets up whatever CALLS calls need, and returns the function that makes one of them. */
export type Subject = () => (call: number) => void;

type Twin = (bindings: Bindings, job: unknown, result: unknown) => void;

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

/** For each call. What the measuring itself takes varies by some hundreds of bytes in all. */
export function allocatedBytes(subject: Subject): number {
  const overhead = settledBytes(() => () => {}, 0);
  const bytes =
    settledBytes(subject, overhead + (CALLS * HEAP_WORD_BYTES) / 2, LEAST_PATIENCE_MS) - overhead;
  return HEAP_WORD_BYTES * Math.max(0, Math.round(bytes / CALLS / HEAP_WORD_BYTES));
}

/**
 * On a busy machine V8 may compile only a kernel's loop, and for good interpret each call as far as
 * that loop, which boxes a few numbers. Without that shortcut it always compiles the whole kernel.
 */
function withWholeFunctionsCompiled<Result>(work: () => Result): Result {
  setFlagsFromString('--no-use-osr');
  try {
    return work();
  } finally {
    setFlagsFromString('--use-osr');
  }
}

/** The twin alone: a reduction's results are made beforehand, as the backend makes them. */
function twinSubject(kernel: KernelName): Subject {
  const fields = new Uint32Array(2 * SURFACE_WORDS);
  fields.set(denseSurface(1));
  fields.set(denseSurface(2), SURFACE_WORDS);
  const display = new Uint16Array(TEXELS * DISPLAY_CHANNELS);
  const bindings = { fields, display, displayWidth: GRID_SIZE };
  const op = timedOp(kernel, [0], 1);
  const [job] = op.jobs;
  const { reduce, empty } = isReduction(op)
    ? TWINS.reductions[op.kernel]
    : { reduce: TWINS.steps[op.kernel], empty: () => null };
  return () => {
    const results = Array.from({ length: CALLS }, () => empty());
    return (call) => (reduce as Twin)(bindings, job, results[call]);
  };
}

export const ALLOCATION_SECTION: Section = {
  name: 'allocation',
  title: 'Allocation',
  about: "Bytes that each of the mirror's kernels takes from the JavaScript heap, once warm.",
  async run({ progress }) {
    await progress('every twin', 0);
    const rows = KERNEL_NAMES.map((name) => ({
      name,
      calls: CALLS,
      bytesPerCall: withWholeFunctionsCompiled(() => allocatedBytes(twinSubject(name))),
    }));
    const readings = rows.map(({ name, bytesPerCall: bytes }) => ({
      value: bytes,
      note: bytes === 0 ? 'every kernel' : name,
    }));
    const cells = rows.map(({ name, bytesPerCall: bytes }) => [name, count(bytes)]);
    return {
      data: rows,
      tables: [{ headings: ['Kernel', 'Bytes a call'], rows: cells }],
      plots: [],
      targets: [target('Mirror: bytes that a kernel allocates', atMost(0), readings)],
    };
  },
};
