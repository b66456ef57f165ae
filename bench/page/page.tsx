import type { JSX } from 'preact';

import type { AdapterDescription } from '../../src/engine/fields/gpu/adapter.ts';
import { count } from '../report/figures.ts';
import { type Report, reportJson, SOFTWARE_WARNING } from '../report/report.ts';
import type { Settings } from '../section.ts';
import { FULL, QUICK } from '../suite.ts';
import { Results } from './results.tsx';
import { adapter, failure, progress, report, run } from './session.ts';

function download(finished: Report): void {
  const link = document.createElement('a');
  link.href = `data:application/json,${encodeURIComponent(reportJson(finished))}`;
  link.download = 'toastsim-bench.json';
  link.click();
}

function RunButton({ label, settings }: { label: string; settings: Settings }): JSX.Element {
  return (
    <button class="run" disabled={progress.value !== null} onClick={() => void run(settings)}>
      {label}
      <small>{settings.slices.map(count).join(' · ')} slices</small>
    </button>
  );
}

function Controls({ name, software }: AdapterDescription): JSX.Element {
  const finished = report.value;
  return (
    <section class="ticket">
      <p>
        <span class="label">Adapter</span> <strong id="adapter">{name}</strong>
      </p>
      {software && <p class="warning">{SOFTWARE_WARNING}</p>}
      <div class="buttons">
        <RunButton label="Quick run" settings={QUICK} />
        <RunButton label="Full run" settings={FULL} />
        <button disabled={!finished} onClick={() => download(finished!)}>
          Download JSON
        </button>
      </div>
      {progress.value && <progress aria-label="Progress" value={progress.value.share} />}
      <p role="status" class="aside">
        {progress.value?.label ??
          'Keep this tab in front while it runs. A full run needs over 1 GB.'}
      </p>
      {failure.value && (
        <p role="alert" class="warning">
          The run stopped: {failure.value}
        </p>
      )}
    </section>
  );
}

function NoWebGpu(): JSX.Element {
  return (
    <section class="ticket" role="alert">
      <p class="warning">This browser offers no WebGPU adapter, so there is no GPU to time.</p>
      <p>
        WebGPU needs a recent browser with hardware acceleration on, and a page served over HTTPS or
        from this computer. <a href="../">The game</a> still plays without it, on the CPU mirror.
      </p>
    </section>
  );
}

export function Page(): JSX.Element {
  return (
    <>
      <header>
        <h1>
          <a href="../">TOASTSIM</a> benchmarks
        </h1>
        <p>How fast does your GPU make toast, and does it get every bit right?</p>
      </header>
      {adapter.value === undefined && <p class="aside">Looking for a GPU…</p>}
      {adapter.value === null && <NoWebGpu />}
      {adapter.value && <Controls {...adapter.value} />}
      {report.value && <Results report={report.value} />}
    </>
  );
}
