import type { Findings, Section, Settings, Table } from '../section.ts';
import { count, figure } from './figures.ts';
import type { Target } from './target.ts';

export interface Conditions {
  readonly adapter: string;
  readonly software: boolean;
  /** The JavaScript engine and the processor, as far as the host tells. */
  readonly host: string;
  readonly settings: Settings;
  /** How long the GPU takes to report an empty submit done. Every GPU sample includes it once. */
  readonly waitMs: number;
}

export interface Chapter extends Findings {
  readonly section: Section;
}

export interface Report extends Conditions {
  readonly chapters: readonly Chapter[];
}

export const SOFTWARE_WARNING =
  'This is a software adapter: a CPU standing in for a GPU. Its bits are right, but its times say nothing of graphics hardware.';

export function targetsOf({ chapters }: Report): Target[] {
  return chapters.flatMap(({ targets }) => targets);
}

/** The targets whose miss is a wrong result. */
export function faultsOf(report: Report): Target[] {
  return targetsOf(report).filter(({ exact, met }) => exact && !met);
}

export function reportJson(report: Report): string {
  const { chapters, ...conditions } = report;
  const data = Object.fromEntries(chapters.map((each) => [each.section.name, each.data]));
  return JSON.stringify({ ...conditions, ...data, targets: targetsOf(report) }, null, 2);
}

export function verdictOf({ met }: Target): string {
  if (met === null) return 'not measured';
  return met ? 'met' : 'not met';
}

function valueText({ value, exact }: Target): string {
  if (value === null) return '';
  return exact || value === 0 ? count(value) : figure(value);
}

export function targetTable(report: Report): Table {
  return {
    headings: ['Target', 'Must be', 'Measured', 'Verdict', 'Case'],
    rows: targetsOf(report).map((each) => [
      each.name,
      each.must,
      valueText(each),
      verdictOf(each),
      each.note,
    ]),
  };
}

export function methodText({ settings, waitMs }: Conditions): string {
  return `Medians of ${settings.rounds} interleaved samples of ${count(settings.sampleMs)} ms or more (for sweeps and days, of ${settings.longRounds} whole runs), with the interquartile range in brackets. An empty submit takes ${figure(waitMs)} ms.`;
}
