// The report as Markdown, padded so that it reads as well in a terminal.
import { InputError } from '../../src/formats/text/input-error.ts';
import { clockNotes } from '../kernels/timestamps.ts';
import { bugReport } from '../results/bug-report.ts';
import { changeTable, type RunComparison, tallyText } from '../results/comparison.ts';
import { caveatsOf, provenanceText, SOFTWARE_WARNING } from '../results/conditions.ts';
import type { Result } from '../results/result.ts';
import type { Table } from '../section.ts';
import { parityLines, verdictLines } from '../verdict/lines.ts';
import { methodText, type Report, resultOf, targetsOf, targetTable } from './report.ts';
import { valueText, verdictOf } from './target.ts';

const FIGURES_START = '<!-- figures -->';
const FIGURES_END = '<!-- /figures -->';
const SHORTEST_RULE = 3;
/** Marks, and what would make an address into a link. */
const MARKUP = /[\\`*_~[\]<>|&$@]|:(?=\/\/)|(?<=www)\./gi;

/** A driver names the adapter, and a link can say anything. */
function asPlain(text: string): string {
  return text.replaceAll(MARKUP, '\\$&');
}

export function tableText({ headings, rows: cells }: Table): string {
  const rows = cells.map((row) => row.map(asPlain));
  const widths = headings.map((heading, column) =>
    Math.max(SHORTEST_RULE, heading.length, ...rows.map((row) => row[column]!.length)),
  );
  const line = (row: readonly string[]): string =>
    `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`;
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

function conditionsMarkdown(result: Result): string[] {
  const { adapter, host, software } = result;
  const facts = [
    `Adapter: ${adapter ?? 'none'}`,
    `Host: ${host}`,
    `Run: ${provenanceText(result)}`,
  ];
  return [
    facts.map((fact) => `- ${asPlain(fact)}`).join('\n'),
    ...(software ? [`**${SOFTWARE_WARNING}**`] : []),
    ...caveatsOf(result).map(asPlain),
  ];
}

/** The verdict's lines, and the targets that stand for the rest. */
export function headlineTable(result: Result): Table {
  const { verdict, parity, targets } = result;
  // The adapter is given with the conditions.
  const [, ...answers] = verdictLines(result);
  const lines = [...(verdict ? answers : []), ...(parity ? parityLines(parity) : [])];
  return {
    headings: ['Figure', 'Measured', 'Target'],
    rows: [
      ...lines.map(({ label, answer }) => [
        label,
        answer ? `${answer.text} (${answer.detail})` : 'not measured',
        '',
      ]),
      ...targets
        .filter(({ minor, met }) => !minor && met !== null)
        .map((each) => [
          each.name,
          `${valueText(each)} (${each.note})`,
          `${each.must}, ${verdictOf(each)}`,
        ]),
    ],
  };
}

/** What the page copies, and what `--update` writes. */
export function headlineMarkdown(result: Result): string {
  const { headings, rows } = headlineTable(result);
  const columns = rows.some((row) => row.at(-1)) ? headings.length : headings.length - 1;
  const table = {
    headings: headings.slice(0, columns),
    rows: rows.map((row) => row.slice(0, columns)),
  };
  const clocks = clockNotes(result.kernels ?? []).map(asPlain);
  return [...conditionsMarkdown(result), tableText(table), ...clocks].join('\n\n');
}

export function reportMarkdown(report: Report): string {
  const result = resultOf(report);
  return [
    headlineMarkdown(result),
    ...[bugReport(result) ?? []].flat(),
    '### Targets',
    methodText(report),
    tableText(targetTable(targetsOf(report))),
    ...report.chapters.flatMap(({ section, tables }) => [
      `### ${section.title}`,
      section.about,
      ...tables.map(tableText),
    ]),
  ].join('\n\n');
}

export function comparisonMarkdown(
  before: Result,
  after: Result,
  comparison: RunComparison,
): string {
  const runs = Object.entries({ Before: before, After: after }).map(
    ([side, result]) =>
      `- ${side}: ${asPlain(`${provenanceText(result)}, on ${result.adapter ?? 'no adapter'}`)}`,
  );
  return [
    '### Comparison',
    runs.join('\n'),
    ...comparison.warnings.map((warning) => `**Warning.** ${asPlain(warning)}`),
    tallyText(comparison),
    ...(comparison.changes.length > 0 ? [tableText(changeTable(comparison))] : []),
  ].join('\n\n');
}

/** A document with all that lies between its two markers replaced. */
export function withFigures(document: string, figures: string): string {
  const start = document.indexOf(FIGURES_START);
  const end = document.indexOf(FIGURES_END, start);
  if (start === -1 || end === -1) {
    throw new InputError(`the document needs ${FIGURES_START} and then ${FIGURES_END}`);
  }
  return `${document.slice(0, start)}${FIGURES_START}\n\n${figures}\n\n${document.slice(end)}`;
}
