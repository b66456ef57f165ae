import type { JSX } from 'preact';

import type { LabHost } from './host.ts';
import type { LiveShaders } from './kernels/live-shaders.ts';
import type { ParityBoard } from './kernels/parity-board.ts';
import { ParityBadge } from './shaders/parity-view.tsx';

interface StatusProps {
  readonly shaders: LiveShaders;
  readonly parity: ParityBoard;
  readonly model: LabHost['model'];
}

/** Whichever tab is open, it says what the last save did. */
export function StatusBar({ shaders, parity, model }: StatusProps): JSX.Element {
  const swap = shaders.lastSwap.value;
  const engine = model.engine.value;
  const unequal = Object.entries(parity.results.value).filter(
    ([, { state }]) => state === 'differs' || state === 'failed',
  );
  return (
    <div class="status" role="status">
      {swap && (
        <span data-swap={swap.number} data-latency-ms={swap.latencyMs}>
          Swap {swap.number}:{' '}
          {swap.kernels.length === 1 ? swap.kernels[0] : `${swap.kernels.length} kernels`} in{' '}
          {Math.round(swap.latencyMs)} ms
        </span>
      )}
      {unequal.map(([kernel, result]) => (
        <span key={kernel}>
          {kernel} <ParityBadge parity={result} />
        </span>
      ))}
      <span class="engine" title={engine?.why}>
        {engine?.simulation}
      </span>
    </div>
  );
}
