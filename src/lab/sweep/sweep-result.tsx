import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { contactSheet, type Sweep, sweepCsv } from '../../sweep/index.ts';
import { download } from '../../ui/download.ts';
import { Chart, type Line } from '../widgets/chart.tsx';
import { counted } from '../../ui/wording.ts';

const CHART_PIXELS = 200;

/** Mean browning against x, with a line for each value of y. */
function curvesOf({ spec: { x, y }, rows }: Sweep): { x: number[]; lines: Line[] } {
  // A plot needs x in order, and a list of values need not be.
  const columns = [...x.values.keys()].toSorted((a, b) => x.values[a]! - x.values[b]!);
  const labels = y?.values.map((value) => `${y.name} ${value}`) ?? ['mean browning'];
  return {
    x: columns.map((column) => x.values[column]!),
    lines: labels.map((label, row) => ({
      label,
      values: columns.map((column) => rows[row * columns.length + column]!.browning.mean),
    })),
  };
}

export function SweepResult({ sweep, seconds }: { sweep: Sweep; seconds: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { width, height, data } = contactSheet(sweep);
    Object.assign(canvas.current!, { width, height });
    canvas.current!.getContext('2d')!.putImageData(new ImageData(data, width, height), 0, 0);
  }, [sweep]);

  function saveTable(): void {
    download('toastsim-sweep.csv', new Blob([sweepCsv(sweep)], { type: 'text/csv' }));
  }
  function saveSheet(): void {
    canvas.current!.toBlob((png) => png && download('toastsim-sweep.png', png));
  }

  return (
    <>
      <div class="control-row">
        <span class="hint grow">
          {counted(sweep.rows.length, 'slice')} in {seconds.toFixed(2)} s
        </span>
        <button onClick={saveTable}>Download CSV</button>
        <button onClick={saveSheet}>Download sheet</button>
      </div>
      <canvas ref={canvas} class="contact-sheet" role="img" aria-label="Contact sheet" />
      <h2>Mean browning</h2>
      <Chart xLabel={sweep.spec.x.name} {...curvesOf(sweep)} height={CHART_PIXELS} />
    </>
  );
}
