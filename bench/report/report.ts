import type { Conditions } from '../results/conditions.ts';
import { readResult, type Result, RESULT_HEADER } from '../results/result.ts';
import type { Findings, Section, Table } from '../section.ts';
import { count, figure } from './figures.ts';
import { type Target, valueText, verdictOf } from './target.ts';

export interface Chapter extends Findings {
  readonly section: Section;
}

export interface Report extends Conditions {
  readonly chapters: readonly Chapter[];
}

export function targetsOf({ chapters }: Report): Target[] {
  return chapters.flatMap(({ targets }) => targets);
}

/** What `--json` prints. Each section's data is under its name. */
function reportDocument(report: Report): object {
  const { chapters, ...conditions } = report;
  return {
    ...RESULT_HEADER,
    ...conditions,
    ...Object.fromEntries(chapters.map(({ section, data }) => [section.name, data])),
    differences: chapters.flatMap(({ differences = [] }) => differences),
    targets: targetsOf(report),
  };
}

export function reportJson(report: Report, additions: object = {}): string {
  return JSON.stringify({ ...reportDocument(report), ...additions }, null, 2);
}

/** The part of a report that is kept, linked and compared. */
export function resultOf(report: Report): Result {
  return readResult(JSON.parse(reportJson(report)));
}

export function targetTable(targets: readonly Target[]): Table {
  return {
    headings: ['Target', 'Must be', 'Measured', 'Verdict', 'Case'],
    rows: targets.map((each) => [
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
