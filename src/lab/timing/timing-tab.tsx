import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo } from 'preact/hooks';

import type { GpuBackend } from '../../engine/fields/gpu/gpu-backend.ts';
import { KERNEL_NAMES } from '../../engine/fields/ops.ts';
import { mean } from '../../engine/math/scalar.ts';
import { TabShown, usePolled } from '../widgets/hooks.ts';
import { KEPT_PASSES, PassProfiler } from './pass-profiler.ts';

const REDRAW_INTERVAL_MS = 300;

function PassTable({ gpu }: { gpu: GpuBackend }): JSX.Element {
  const profiler = useMemo(() => new PassProfiler(gpu.device), [gpu]);
  const shown = useContext(TabShown);
  // Timing splits a submit into a pass for each dispatch, so it is on only while it is watched.
  useLayoutEffect(() => void (gpu.queue.timer = shown ? profiler : undefined), [shown]);
  usePolled(() => profiler.passesTimed, REDRAW_INTERVAL_MS);
  const rows = KERNEL_NAMES.map((name) => ({ name, times: profiler.microseconds.get(name) ?? [] }));
  const slowest = Math.max(...rows.map(({ times }) => mean(times)));

  return (
    <>
      <table>
        <thead>
          <tr>
            <th>Kernel</th>
            <th>Passes</th>
            <th>Least µs</th>
            <th>Mean µs</th>
            <th>Most µs</th>
            <th class="bar" aria-label="Mean, as a bar" />
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, times }) => (
            <tr key={name} data-kernel={name}>
              <th>{name}</th>
              <td>{times.length}</td>
              {[Math.min(...times), mean(times), Math.max(...times)].map((time, column) => (
                <td key={column}>{times.length > 0 ? time.toFixed(1) : '–'}</td>
              ))}
              <td class="bar">
                <div style={{ width: `${(100 * mean(times)) / (slowest || 1)}%` }} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">
        GPU time of each kernel's last {KEPT_PASSES} timed passes. A kernel shows once it has run
        with this tab open. A browser may round timestamps to 100 µs, and then only the mean tells
        much.
      </p>
    </>
  );
}

export function TimingTab({ gpu }: { gpu: GpuBackend | undefined }): JSX.Element {
  if (gpu?.device.features.has('timestamp-query')) return <PassTable gpu={gpu} />;
  return (
    <p class="notice-box">
      {gpu
        ? 'This adapter has no timestamp queries, so its passes cannot be timed one by one.'
        : 'This cook runs on the CPU mirror, so there are no GPU passes to time.'}{' '}
      The <a href="bench/">benchmark page</a> times each kernel by the clock.
    </p>
  );
}
