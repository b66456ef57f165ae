// Earlier runs, and any two of them side by side.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';

import { fileText } from '../../src/formats/text/file-text.ts';
import { quote } from '../../src/formats/text/input-error.ts';
import { FileButton } from '../../src/ui/file-button.tsx';
import { comparisonMarkdown } from '../report/markdown.ts';
import { changeTable, compareRuns, tallyText } from '../results/comparison.ts';
import { provenanceText } from '../results/conditions.ts';
import { MOST_KEPT } from '../results/history.ts';
import { readSharedResult } from '../results/link.ts';
import { type Result, RESULT_NOUN } from '../results/result.ts';
import { summaryOf } from '../verdict/lines.ts';
import { Figures } from './figures.tsx';
import { CopyRow, Progress } from './run-parts.tsx';
import { addVisitor, forget, type ListedRun, runs } from './runs.ts';
import { attempt, openResult, running } from './session.ts';

const SIDES = ['Before', 'After'] as const;
type Side = (typeof SIDES)[number];

const pickedIds = signal<Partial<Record<Side, string>>>({});

function pick(side: Side, { id }: ListedRun): void {
  pickedIds.value = { ...pickedIds.value, [side]: id };
}

/** The two newest, until others are picked. */
function pickedRuns(): Record<Side, ListedRun | undefined> {
  const [before, after] = SIDES.map((side) =>
    runs.value.find(({ id }) => id === pickedIds.value[side]),
  );
  const newestBut = (other: ListedRun | undefined): ListedRun | undefined =>
    runs.value.find((run) => run !== other);
  const later = after ?? newestBut(before);
  return { Before: before ?? newestBut(later), After: later };
}

async function openFile(file: File): Promise<void> {
  const result = readSharedResult(await fileText(file, RESULT_NOUN));
  pick('Before', addVisitor(result, `from ${quote(file.name)}`));
}

function RunRow({
  run,
  picked,
}: {
  run: ListedRun;
  picked: Record<Side, ListedRun | undefined>;
}): JSX.Element {
  const { result, visiting } = run;
  const { kind } = result.ending;
  const facts = [result.adapter ?? 'No WebGPU', kind !== 'finished' && kind, visiting];
  return (
    <li>
      <p>
        <strong>{summaryOf(result)}</strong>
        <small>{provenanceText(result)}</small>
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </p>
      <div class="buttons">
        {SIDES.map((side) => (
          <label key={side} class="tick">
            <input
              type="radio"
              name={side}
              checked={picked[side] === run}
              onChange={() => pick(side, run)}
            />{' '}
            {side}
          </label>
        ))}
        <button disabled={running.value !== undefined} onClick={() => openResult(result)}>
          Open
        </button>
        <button onClick={() => forget(run)}>Forget</button>
      </div>
    </li>
  );
}

function Comparison({ before, after }: { before: Result; after: Result }): JSX.Element {
  const comparison = compareRuns(before, after);
  return (
    <section class="paper sheet" id="comparison">
      <h2>Comparison</h2>
      {comparison.warnings.map((warning) => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      <p>{tallyText(comparison)}</p>
      {comparison.changes.length > 0 && <Figures table={changeTable(comparison)} label="Changes" />}
      <CopyRow texts={{ comparison: () => comparisonMarkdown(before, after, comparison) }} />
    </section>
  );
}

function Activity(): JSX.Element | undefined {
  return running.value && <Progress {...running.value} />;
}

export function RunsView(): JSX.Element {
  const picked = pickedRuns();
  return (
    <main>
      <section class="paper sheet">
        <Activity />
        <h2>Earlier runs</h2>
        <p class="aside">
          This browser keeps the last {MOST_KEPT} verdicts, and as many other runs. Pick any two to
          compare.
        </p>
        <ul class="runs">
          {runs.value.map((run) => (
            <RunRow key={run.id} run={run} picked={picked} />
          ))}
        </ul>
        <div class="buttons">
          <FileButton onFile={(file) => attempt(() => openFile(file))}>
            Add a result from a file
          </FileButton>
        </div>
      </section>
      {picked.Before && picked.After && (
        <Comparison before={picked.Before.result} after={picked.After.result} />
      )}
    </main>
  );
}
