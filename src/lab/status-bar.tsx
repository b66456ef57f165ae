import type { JSX } from 'preact';

import type { LabHost } from './host.ts';
import type { LiveShaders, Wave } from './kernels/live-shaders.ts';
import type { ParityBoard } from './kernels/parity-board.ts';
import type { LiveLooks } from './reload/live-looks.ts';
import { ParityBadge, ParityCount } from './shaders/parity-view.tsx';

interface StatusProps {
  readonly shaders: LiveShaders;
  readonly parity: ParityBoard;
  readonly looks: LiveLooks;
  readonly model: LabHost['model'];
}

function describeWave({ kernels, latencyMs }: Wave): string {
  return `${kernels.length === 1 ? kernels[0] : `${kernels.length} kernels`} in ${Math.round(latencyMs)} ms`;
}

function LooksStatus({ looks }: Pick<StatusProps, 'looks'>): JSX.Element | null {
  const file = looks.swapping.value ?? looks.lastSwap.value?.file;
  const swap = looks.lastSwap.value;
  if (!file) return null;
  const name = file.split('/').at(-1);
  if (!swap || looks.swapping.value) return <span title={file}>Swapping {name}…</span>;
  return (
    <span title={file} data-looks={swap.number} data-latency-ms={swap.latencyMs}>
      Looks {swap.number}: {name} in {Math.round(swap.latencyMs)} ms
    </span>
  );
}

/** Whichever tab is open, it says what the last save did. */
export function StatusBar({ shaders, parity, looks, model }: StatusProps): JSX.Element {
  const swap = shaders.lastSwap.value;
  const engine = model.engine.value;

  return (
    <div class="status" role="status">
      <ParityCount parity={parity} />
      {parity.unequal.map((kernel) => (
        <span key={kernel}>
          {kernel} <ParityBadge parity={parity.results.value[kernel]} />
        </span>
      ))}
      {swap && (
        <span
          data-swap={swap.isComplete && swap.number}
          data-latencies-ms={swap.waves.map(({ latencyMs }) => latencyMs).join(' ')}
        >
          Swap {swap.number}: {swap.waves.map(describeWave).join(', then ')}
        </span>
      )}
      <LooksStatus looks={looks} />

      <span class="engine" title={engine?.why}>
        {engine?.simulation}
      </span>
    </div>
  );
}
