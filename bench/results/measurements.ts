// What a result keeps of each section's data, and the figures in that which two runs can share.
import * as v from 'valibot';

import { sum } from '../../src/engine/math/scalar.ts';
import { listOf } from '../../src/formats/text/document.ts';
import { count, slicesText } from '../report/figures.ts';
import type { Timing } from '../timing.ts';
import { ChecksSchema, VerdictSchema } from './checks.ts';
import { Amount, Count, MOST_ROWS, Spread, Text, TimingSchema } from './values.ts';

/** The GPU's own, or else the queue's time, named for what was wrong with the timestamps. */
export const GPU_CLOCKS = ['timestamps', 'absent', 'zero', 'absurd'] as const;
export type GpuClock = (typeof GPU_CLOCKS)[number];

const rowsOf = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>[]> =>
  listOf(v.object(entries), MOST_ROWS);
const TIMED = TimingSchema.entries;

export const MeasurementsSchema = v.partial(
  v.object({
    verdict: VerdictSchema,
    parity: ChecksSchema,
    kernels: rowsOf({
      name: Text,
      slices: Count,
      clock: v.optional(v.picklist(GPU_CLOCKS), 'absent'),
      gpuMs: Amount,
      copyMs: Amount,
      cpuMs: Amount,
      spread: v.object({ gpu: Spread, copy: Spread, cpu: Spread }),
    }),
    brush: v.object({
      reaches: listOf(Count, MOST_ROWS),
      GPU: rowsOf(TIMED),
      mirror: rowsOf(TIMED),
    }),
    peer: v.object({
      rows: rowsOf({
        slices: Count,
        gpuMs: Amount,
        peerMs: Amount,
        spread: v.object({ gpu: Spread, peer: Spread }),
      }),
    }),
    sweep: rowsOf({ slices: Count, ticksPerOp: Count, ...TIMED }),
    days: rowsOf({
      day: Count,
      ticks: Count,
      gpuTicksPerSecond: Amount,
      cpuTicksPerSecond: Amount,
      spread: v.object({ gpu: Spread, cpu: Spread }),
    }),
    mirror: rowsOf({ day: Count, timesRealTime: Amount, spread: Spread }),
    morning: v.object({ timesRealTime: Amount, spread: Spread }),
    frames: rowsOf({ day: Count, heavyMs: Amount }),
    heat: rowsOf({ name: Text, parts: Count, ...TIMED }),
    fire: rowsOf({ watts: Amount, nodes: Count, ...TIMED }),
    verifying: rowsOf({ ticks: Count, ...TIMED }),
    download: rowsOf({ kilobytes: Amount }),
  }),
);

export type Measurements = v.InferOutput<typeof MeasurementsSchema>;

export interface Figure {
  /** With its unit. It is what pairs a figure with another run's. */
  readonly name: string;
  readonly value: number;
  /** Null where it was measured once. */
  readonly spread: number | null;
  readonly better: 'lower' | 'higher';
}

const cost = (name: string, value: number, spread: number | null): Figure => ({
  name,
  value,
  spread,
  better: 'lower',
});
const rate = (name: string, value: number, spread: number): Figure => ({
  name,
  value,
  spread,
  better: 'higher',
});
const time = (name: string, timing: Timing | undefined): Figure[] =>
  timing ? [cost(`${name} ms`, timing.medianMs, timing.spread)] : [];
const ratio = (name: string, timing: Timing | undefined, to: Timing): Figure[] =>
  timing ? [cost(name, timing.medianMs / to.medianMs, timing.spread + to.spread)] : [];

type Sections = Required<Measurements>;

const FIGURES: { readonly [Name in keyof Sections]: (data: Sections[Name]) => Figure[] } = {
  verdict: ({ rungs }) =>
    rungs.flatMap(({ slices, gpu, mirror }) => [
      ...time(`A tick of ${slicesText(slices)}: GPU`, gpu),
      ...time(`A tick of ${slicesText(slices)}: mirror`, mirror),
      ...ratio(`A tick of ${slicesText(slices)}: GPU ÷ mirror`, gpu, mirror),
    ]),
  parity: () => [],
  kernels: (rows) =>
    rows.flatMap(({ name, slices, gpuMs, copyMs, cpuMs, spread }) => [
      cost(`${name}, ${slicesText(slices)}: GPU ms`, gpuMs, spread.gpu),
      cost(`${name}, ${slicesText(slices)}: GPU ÷ copy`, gpuMs / copyMs, spread.gpu + spread.copy),
      cost(`${name}, ${slicesText(slices)}: mirror ms`, cpuMs, spread.cpu),
    ]),
  brush: ({ reaches, GPU, mirror }) =>
    reaches.flatMap((reach, index) => [
      ...time(`A dab of reach ${reach}: GPU`, GPU[index]),
      ...time(`A dab of reach ${reach}: mirror`, mirror[index]),
    ]),
  peer: ({ rows }) =>
    rows.map(({ slices, gpuMs, peerMs, spread }) =>
      cost(`cook ÷ TSL, ${slicesText(slices)}`, gpuMs / peerMs, spread.gpu + spread.peer),
    ),
  sweep: (rows) =>
    rows.flatMap((row) =>
      time(`Sweep of ${slicesText(row.slices)} in runs of ${row.ticksPerOp}:`, row),
    ),
  days: (rows) =>
    rows.flatMap(({ day, ticks, gpuTicksPerSecond, cpuTicksPerSecond, spread }) => [
      rate(`Day ${day} to tick ${count(ticks)}: GPU ticks/s`, gpuTicksPerSecond, spread.gpu),
      rate(`Day ${day} to tick ${count(ticks)}: mirror ticks/s`, cpuTicksPerSecond, spread.cpu),
    ]),
  mirror: (rows) =>
    rows.map((row) => rate(`Day ${row.day}: mirror ÷ real time`, row.timesRealTime, row.spread)),
  morning: (row) => [rate('Busiest morning: mirror ÷ real time', row.timesRealTime, row.spread)],
  frames: (rows) => rows.map((row) => cost(`Day ${row.day}: heavy frame ms`, row.heavyMs, null)),
  heat: (rows) => rows.flatMap((row) => time(`${row.name}, ${count(row.parts)} parts:`, row)),
  fire: (rows) =>
    rows.flatMap((row) => time(`Fire of ${row.watts} W, ${count(row.nodes)} nodes:`, row)),
  verifying: (rows) => rows.flatMap((row) => time(`Verifying ${count(row.ticks)} ticks:`, row)),
  download: (files) => [
    cost('Download before day 1: kB', sum(files.map((file) => file.kilobytes)), 0),
  ],
};

/** Those that a result has, in the suite's order. */
export function sectionsIn(measurements: Measurements): (keyof Sections)[] {
  return (Object.keys(FIGURES) as (keyof Sections)[]).filter((name) => measurements[name]);
}

/** A zero, or a ratio to one, is a figure that was not measured. */
export function figuresOf(measurements: Measurements): Figure[] {
  const inSection = <Name extends keyof Sections>(name: Name): Figure[] =>
    FIGURES[name]((measurements as Sections)[name]);
  return sectionsIn(measurements)
    .flatMap(inSection)
    .filter(({ value }) => value > 0 && Number.isFinite(value));
}

export function isVerdictAlone(measurements: Measurements): boolean {
  return sectionsIn(measurements).join() === 'verdict';
}
