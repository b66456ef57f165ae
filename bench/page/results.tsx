import type { JSX } from 'preact';

import { methodText, type Report, targetsOf, targetTable } from '../report/report.ts';
import type { Table } from '../section.ts';
import { Chart } from './chart.tsx';

const CELL_STYLES: Readonly<Record<string, string>> = {
  met: 'verdict met',
  'not met': 'verdict missed',
  'not measured': 'verdict',
};

function Figures({ table, label }: { table: Table; label: string }): JSX.Element {
  return (
    <div class="scroller" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {table.headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>
                  <span class={CELL_STYLES[cell]}>{cell}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Results({ report }: { report: Report }): JSX.Element {
  const judged = targetsOf(report).filter(({ met }) => met !== null);
  return (
    <div id="results">
      <section class="targets">
        <h2>
          Targets: {judged.filter(({ met }) => met).length} of {judged.length} met
        </h2>
        <p class="aside">{methodText(report)}</p>
        <Figures table={targetTable(report)} label="Targets" />
      </section>
      {report.chapters.map(({ section, tables, plots }) => (
        <section key={section.name}>
          <h2>{section.title}</h2>
          <p class="aside">{section.about}</p>
          <div class="charts">
            {plots.map((plot) => (
              <Chart key={plot.title} plot={plot} />
            ))}
          </div>
          {tables.map((table) => (
            <Figures table={table} label={section.title} />
          ))}
        </section>
      ))}
    </div>
  );
}
