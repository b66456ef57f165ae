// What a part of the suite is given, and what it hands back. Both hosts show any section alike.
import type { Gpu } from '../src/engine/fields/gpu/adapter.ts';
import type { KernelName } from '../src/engine/fields/ops.ts';
import type { Target } from './report/target.ts';
import type { Difference } from './results/checks.ts';
import type { Clock, Sampling } from './timing.ts';

export interface Settings extends Omit<Sampling, 'samplesMs'> {
  /** Slices to a dispatch, in rising order. */
  readonly slices: readonly number[];
  /** Those that are timed, or checked, one by one. */
  readonly kernels: readonly KernelName[];
  /** Rounds where a sample is a whole sweep or cook. */
  readonly longRounds: number;
  /** A longer day is timed over this many of its first ticks. */
  readonly mostDayTicks: number;
  /** Or else only the first day at each station. */
  readonly everyDay: boolean;
}

/** For work that is long enough to be a sample by itself. */
export function longSampling(settings: Settings): Sampling {
  return { ...settings, rounds: settings.longRounds, sampleMs: 0 };
}

/** Its calls throw once the run has been stopped, or has lost its GPU. */
export interface Bench extends Partial<Gpu> {
  readonly settings: Required<Settings>;
  /** How long the GPU takes to report an empty submit done. */
  readonly waitMs: number;
  /** Since the run began. It stands still while the run waits for a hidden tab. */
  readonly now: Clock;
  /** Says what comes next and what share of the section is done. Await it, so that a page can draw. */
  progress(this: void, label: string, share: number): Promise<void>;
  /** Hands over the findings so far, which are kept if the run goes no further. */
  show(this: void, findings: Findings): Promise<void>;
}

export interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** Lines over one list of x values. The y axis is logarithmic. */
export interface Plot {
  readonly title: string;
  readonly xLabel: string;
  readonly x: readonly number[];
  readonly lines: readonly { readonly label: string; readonly y: readonly number[] }[];
}

export interface Findings {
  /** Goes into the JSON report under the section's name. */
  readonly data: unknown;
  readonly tables: readonly Table[];
  readonly plots: readonly Plot[];
  readonly targets: readonly Target[];
  readonly differences?: readonly Difference[];
}

interface Heading {
  readonly name: string;
  readonly title: string;
  /** One sentence on how to read its figures. */
  readonly about: string;
}

export type Section = Heading &
  (
    | { readonly needsGpu?: true; run(bench: Bench & Gpu): Promise<Findings> }
    | { readonly needsGpu: false; run(bench: Bench): Promise<Findings> }
  );
