// A run in detail: its headline, and then each section folded to a line.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';

import { clockNotes } from '../kernels/timestamps.ts';
import { figure, withSpread } from '../report/figures.ts';
import { headlineTable } from '../report/markdown.ts';
import { type Chapter, methodText, targetTable } from '../report/report.ts';
import { provenanceText, SOFTWARE_WARNING } from '../results/conditions.ts';
import { figuresOf } from '../results/measurements.ts';
import type { Result } from '../results/result.ts';
import { Chart } from './chart.tsx';
import { Figures } from './figures.tsx';
import { BugReport, Caveats, Sharing } from './run-parts.tsx';
import type { Shown } from './session.ts';

interface FoldProps {
  readonly title: string;
  /** Until the reader says otherwise. */
  readonly isOpen?: boolean;
  readonly children: ComponentChildren;
}

/** What is folded away is not drawn, so it costs a run nothing. */
function Fold({ title, isOpen = false, children }: FoldProps): JSX.Element {
  const chosen = useSignal<boolean | undefined>(undefined);
  const open = chosen.value ?? isOpen;
  return (
    <details open={open}>
      <summary
        onClick={(event) => {
          event.preventDefault();
          chosen.value = !open;
        }}
      >
        {title}
      </summary>
      {open && children}
    </details>
  );
}

function ChapterFold({ chapter, isOpen }: { chapter: Chapter; isOpen: boolean }): JSX.Element {
  const { section, tables, plots } = chapter;
  return (
    <Fold title={section.title} isOpen={isOpen}>
      <p class="aside">{section.about}</p>
      {tables.map((table) => (
        <Figures table={table} label={`${section.title}, by ${table.headings[0]}`} />
      ))}
      {plots.length > 0 && (
        <Fold title="Charts">
          <div class="charts">
            {plots.map((plot) => (
              <Chart key={plot.title} plot={plot} />
            ))}
          </div>
        </Fold>
      )}
    </Fold>
  );
}

/** All that is left of the sections in a link or a kept run. */
function KeptFigures({ result }: { result: Result }): JSX.Element | null {
  const rows = figuresOf(result).map(({ name, value, spread }) => [
    name,
    spread === null ? figure(value) : withSpread(value, spread),
  ]);
  if (rows.length === 0) return null;
  return (
    <Fold title="Figures" isOpen>
      <Figures table={{ headings: ['Figure', 'Measured'], rows }} label="Figures" />
    </Fold>
  );
}

export function Results({ shown }: { shown: Shown }): JSX.Element {
  const { result, report } = shown;
  const headline = headlineTable(result);
  const isOver = !report || result.ending.kind !== 'running';
  return (
    <section class="paper sheet" id="results">
      <h2>{report ? 'Results' : 'Results from another run'}</h2>
      <p>
        <strong id="adapter">
          {result.adapter ?? 'No WebGPU, so only the sections that need none are run'}
        </strong>
      </p>
      <p class="aside">{provenanceText(result)}</p>
      {result.software && <p class="aside">{SOFTWARE_WARNING}</p>}
      <p class="aside">{[methodText(result), ...clockNotes(result.kernels ?? [])].join(' ')}</p>
      <Caveats result={result} />
      <BugReport result={result} />
      {isOver && <Sharing shown={shown} />}
      {headline.rows.length > 0 && (
        <Fold title="Headline" isOpen={isOver}>
          <div class="prose">
            <Figures table={headline} label="Headline" />
          </div>
        </Fold>
      )}
      {report?.chapters.map((chapter, index, { length }) => (
        <ChapterFold
          key={chapter.section.name}
          chapter={chapter}
          isOpen={length === 1 || (!isOver && index === length - 1)}
        />
      ))}
      {!report && <KeptFigures result={result} />}
      {result.targets.length > 0 && (
        <Fold title="Every target">
          <Figures table={targetTable(result.targets)} label="Targets" />
        </Fold>
      )}
    </section>
  );
}
