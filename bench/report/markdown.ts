// The report as Markdown, padded so that it reads as well in a terminal.
import { InputError } from '../../src/formats/text/input-error.ts';
import type { Table } from '../section.ts';
import { methodText, type Report, SOFTWARE_WARNING, targetTable } from './report.ts';

const FIGURES_START = '<!-- figures -->';
const FIGURES_END = '<!-- /figures -->';
const SHORTEST_RULE = 3;

export function tableText({ headings, rows }: Table): string {
  const widths = headings.map((heading, column) =>
    Math.max(SHORTEST_RULE, heading.length, ...rows.map((row) => row[column]!.length)),
  );
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`;
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

export function reportMarkdown(report: Report): string {
  return [
    `- Adapter: ${report.adapter}\n- Host: ${report.host}`,
    ...(report.software ? [`**${SOFTWARE_WARNING}**`] : []),
    methodText(report),
    '### Targets',
    tableText(targetTable(report)),
    ...report.chapters.flatMap(({ section, tables }) => [
      `### ${section.title}`,
      section.about,
      ...tables.map(tableText),
    ]),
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
