import type { JSX } from 'preact';

import type { LabHost } from './host.ts';
import type { LiveShaders, Wave } from './kernels/live-shaders.ts';
import type { ParityBoard } from './kernels/parity-board.ts';
import { ParityBadge } from './shaders/parity-view.tsx';

interface StatusProps {
  readonly shaders: LiveShaders;
  readonly parity: ParityBoard;
  readonly model: LabHost['model'];
}

function describeWave({ kernels, latencyMs }: Wave): string {
  return `${kernels.length === 1 ? kernels[0] : `${kernels.length} kernels`} in ${Math.round(latencyMs)} ms`;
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
        <span
          data-swap={swap.isComplete && swap.number}
          data-latencies-ms={swap.waves.map(({ latencyMs }) => latencyMs).join(' ')}
        >
          Swap {swap.number}: {swap.waves.map(describeWave).join(', then ')}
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
