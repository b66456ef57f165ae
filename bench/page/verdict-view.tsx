// The first screen.
import type { JSX } from 'preact';

import { roughly } from '../report/figures.ts';
import { provenanceText } from '../results/conditions.ts';
import { type Line, parityOf, remarkOn, verdictLines } from '../verdict/lines.ts';
import { BugReport, Caveats, Progress, Sharing } from './run-parts.tsx';
import { attempt, running, runVerdict, type Shown, verdict } from './session.ts';
import { Toaster } from './toaster.tsx';

function Answer({ line, isComing }: { line: Line; isComing: boolean }): JSX.Element {
  const { label, answer } = line;
  return (
    <div data-tone={answer ? answer.tone : 'unknown'}>
      <dt>{label}</dt>
      <dd>
        <strong>{answer?.text ?? (isComing ? '…' : 'Not measured')}</strong>
        <small>{answer?.detail}</small>
      </dd>
    </div>
  );
}

function headingOf(shown: Shown | undefined): string {
  if (shown && !shown.report) return 'A verdict from another run';
  const seconds = shown?.result.verdict?.seconds;
  return seconds === undefined ? 'The verdict' : `The verdict, in ${roughly(seconds)} s`;
}

export function VerdictView(): JSX.Element {
  const shown = verdict.value;
  const result = shown?.result;
  const isComing = running.value?.into === 'verdict';
  const parity = result && parityOf(result);
  const again = (
    <button class="main" onClick={() => void attempt(runVerdict)}>
      {shown?.report ? 'Run again' : 'Run it here'}
    </button>
  );
  return (
    <main class="verdict">
      <div class="counter">
        <Toaster />
        {result && <BugReport result={result} />}
      </div>
      <section class="paper card" aria-labelledby="verdict-heading">
        <div class="top">
          <div>
            <h2 id="verdict-heading">{headingOf(shown)}</h2>
            <p class="remark" role="status">
              {(result && remarkOn(result)) ?? 'Does your GPU make the same toast?'}
            </p>
          </div>
          {parity && (
            <span class="seal" data-parity={parity}>
              {parity}
            </span>
          )}
        </div>
        <dl>
          {verdictLines(result).map((line) => (
            <Answer key={line.label} line={line} isComing={isComing} />
          ))}
        </dl>
        {result?.adapter === null && shown?.report && (
          <p role="alert" class="warning">
            This browser offers no WebGPU adapter. That takes a recent browser with hardware
            acceleration on, and HTTPS. <a href="../">The game</a> plays without it.
          </p>
        )}
        {result && <Caveats result={result} />}
        <p class="aside">
          The mirror is these shaders on the CPU. {result && provenanceText(result)}
        </p>
        {running.value && <Progress {...running.value} />}
        {!running.value && (shown ? <Sharing shown={shown}>{again}</Sharing> : again)}
      </section>
    </main>
  );
}
