import type { JSX } from 'preact';

import { idsOf } from '../../engine/ids.ts';
import { FIGURES, type Figures } from './figures.ts';

/** A figure that is nothing on both sides is left out. */
export function FiguresTable({ before, after }: Record<'before' | 'after', Figures>): JSX.Element {
  const portions = [...new Map([...before, ...after])];
  if (portions.length === 0) return <p class="hint">There is no food in hand.</p>;
  return (
    <div class="figures" tabIndex={0} role="group" aria-label="Figures">
      <table>
        {portions.map(([portion, { name }]) => (
          <tbody key={portion}>
            <tr>
              <th scope="rowgroup">{name}</th>
              <th scope="col">Before</th>
              <th scope="col">After</th>
            </tr>
            {idsOf(FIGURES).map((figure) => {
              const { label, digits } = FIGURES[figure];
              const [was, now] = [before, after].map((side) =>
                side.get(portion)?.values[figure].toFixed(digits),
              );
              if (!Number(was) && !Number(now)) return null;
              return (
                <tr key={figure} data-figure={figure}>
                  <th scope="row">{label}</th>
                  <td>{was ?? '–'}</td>
                  <td class={was === now ? '' : 'changed'}>{now ?? '–'}</td>
                </tr>
              );
            })}
          </tbody>
        ))}
      </table>
    </div>
  );
}
