import { KERNEL_NAMES } from '../../src/engine/fields/ops.ts';
import { sum } from '../../src/engine/math/scalar.ts';
import type { KernelRow } from '../kernels/measure.ts';
import { count, figure, slicesText, withSpread } from '../report/figures.ts';
import { atLeast, atMost, noneOf, type Target, target, unevenness } from '../report/target.ts';
import { kernelsNamed, type Rig, withRig } from '../rig.ts';
import type { Findings, Plot, Section, Table } from '../section.ts';
import { MICROSECONDS_PER_MS } from '../timing.ts';

/** Below this the cost of a dispatch hides that of its texels. */
export const BATCH_SLICES = 16;
export const LARGE_BATCH_SLICES = 256;
export const MOST_UNEVENNESS = 1.3;
const MOST_OVER_COPY = 1.5;
const MOST_OVER_COPY_AT_WORST = 3;
const HARDWARE_SLICES = 1024;
const LEAST_HARDWARE_GAIN = 300;
const KIBIBYTE = 1024;
/** In a rate of 1 GB/s. */
const BYTES_PER_MS = 1e6;

export function microsecondsPerSlice(ms: number, slices: number): number {
  return (MICROSECONDS_PER_MS * ms) / slices;
}

function copyTargets(rows: readonly KernelRow[]): Target[] {
  const perTexel = rows.filter((row) => row.perTexel);
  const readings = perTexel
    .filter(({ slices }) => slices >= BATCH_SLICES)
    .map(({ name, slices, gpuMs, copyMs }) => ({ name, slices, value: gpuMs / copyMs }));
  const needs = `${BATCH_SLICES} slices or more`;
  return [
    target(
      "The worst per-texel kernel: time ÷ its copy kernel's",
      atMost(MOST_OVER_COPY_AT_WORST),
      readings.map(({ name, slices, value }) => ({
        value,
        note: `${name}, ${slicesText(slices)}`,
      })),
      needs,
    ),
    ...[...new Set(perTexel.map(({ name }) => name))].map((kernel) => ({
      ...target(
        `${kernel}: time ÷ its copy kernel's`,
        atMost(MOST_OVER_COPY),
        readings
          .filter(({ name }) => name === kernel)
          .map(({ slices, value }) => ({ value, note: slicesText(slices) })),
        needs,
      ),
      minor: true,
    })),
  ];
}

function flatnessTarget(rows: readonly KernelRow[]): Target {
  const readings = KERNEL_NAMES.flatMap((name) => {
    const [few, many] = [BATCH_SLICES, LARGE_BATCH_SLICES].map((slices) =>
      rows.find((row) => row.name === name && row.slices === slices),
    );
    if (!few || !many) return [];
    return { value: unevenness(few.gpuMs / few.slices, many.gpuMs / many.slices), note: name };
  });
  const sizes = `${BATCH_SLICES} and ${LARGE_BATCH_SLICES} slices`;
  return target(
    `Kernels: time a slice, between ${sizes}`,
    atMost(MOST_UNEVENNESS),
    readings,
    sizes,
  );
}

export function kernelTargets(rows: readonly KernelRow[], software: boolean): Target[] {
  const toastOnHardware = rows.filter(
    ({ name, slices }) => !software && name === 'cook' && slices === HARDWARE_SLICES,
  );
  return [
    noneOf(
      'Words that differ between GPU and mirror',
      sum(rows.map(({ differing }) => differing)),
      `of ${count(sum(rows.map(({ words }) => words)))}`,
    ),
    ...copyTargets(rows),
    flatnessTarget(rows),
    target(
      "cook: speed ÷ the mirror's, on hardware",
      atLeast(LEAST_HARDWARE_GAIN),
      toastOnHardware.map((row) => ({
        value: row.cpuMs / row.gpuMs,
        note: slicesText(row.slices),
      })),
      `a hardware GPU and ${slicesText(HARDWARE_SLICES)}`,
    ),
  ];
}

function tableOf(rows: readonly KernelRow[]): Table {
  return {
    headings: [
      'Kernel',
      'Slices',
      'KiB a slice',
      'Differing',
      'GPU ms',
      'Copy ms',
      'Mirror ms',
      'GPU GB/s',
      'Copy GB/s',
      'GPU ÷ copy',
      '÷ copy in strips',
      'Mirror ÷ GPU',
    ],
    rows: rows.map(
      ({ name, slices, bytesPerSlice, differing, gpuMs, copyMs, stripCopyMs, cpuMs, spread }) => [
        name,
        count(slices),
        count(bytesPerSlice / KIBIBYTE),
        count(differing),
        withSpread(gpuMs, spread.gpu),
        withSpread(copyMs, spread.copy),
        withSpread(cpuMs, spread.cpu),
        ...[gpuMs, copyMs].map((ms) => figure((slices * bytesPerSlice) / ms / BYTES_PER_MS)),
        figure(gpuMs / copyMs),
        figure(gpuMs / stripCopyMs),
        figure(cpuMs / gpuMs),
      ],
    ),
  };
}

function plotOf(name: string, rows: readonly KernelRow[]): Plot {
  const own = rows.filter((row) => row.name === name);
  const line = (time: 'gpuMs' | 'copyMs' | 'cpuMs'): number[] =>
    own.map((row) => microsecondsPerSlice(row[time], row.slices));
  return {
    title: `${name}, µs a slice`,
    xLabel: 'slices',
    x: own.map(({ slices }) => slices),
    lines: [
      { label: 'GPU', y: line('gpuMs') },
      { label: 'copy', y: line('copyMs') },
      { label: 'mirror', y: line('cpuMs') },
    ],
  };
}

function findingsOf(rows: readonly KernelRow[], software: boolean): Findings {
  const names = [...new Set(rows.map(({ name }) => name))];
  return {
    data: rows,
    tables: [tableOf(rows)],
    plots: names.map((name) => plotOf(name, rows)),
    targets: kernelTargets(rows, software),
    // A kernel's smallest case is the easiest to look into.
    differences: names.flatMap(
      (name) => rows.find((row) => row.name === name && row.difference)?.difference ?? [],
    ),
  };
}

export const KERNELS_SECTION: Section = {
  name: 'kernels',
  title: 'Kernels',
  about:
    'One dispatch over all the slices, beside a bare copy of the same bytes and the CPU mirror.',
  run({ device, adapter, settings, progress, show }) {
    const { kernels, slices } = settings;
    async function measureAll(rig: Rig, sizes: readonly number[]): Promise<Findings> {
      // It brings the compiler, which the first screen should not wait for.
      const { measureKernel } = await import('../kernels/measure.ts');
      const rows: KernelRow[] = [];
      for (const [index, name] of kernels.entries()) {
        await progress(name, index / kernels.length);
        rows.push(...(await measureKernel(rig, name, sizes, settings)));
        await show(findingsOf([...rows], adapter.software));
      }
      return findingsOf(rows, adapter.software);
    }
    return withRig(device, slices, measureAll, kernelsNamed(kernels));
  },
};
