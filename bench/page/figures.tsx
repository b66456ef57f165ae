import type { JSX } from 'preact';

import type { Table } from '../section.ts';

const TONES = new Map([
  ['met', 'good'],
  ['better', 'good'],
  ['not met', 'bad'],
  ['worse', 'bad'],
  ['not measured', 'unknown'],
  ['within noise', 'unknown'],
  ['noise unknown', 'unknown'],
]);

export function Figures({ table, label }: { table: Table; label: string }): JSX.Element {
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
                <td data-tone={TONES.get(cell)}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
