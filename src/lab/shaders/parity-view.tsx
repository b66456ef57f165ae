import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

import { KERNEL_NAMES } from '../../engine/fields/ops.ts';
import { describeComparison, isImage, type Mismatch } from '../../engine/fields/parity/compare.ts';
import type { Parity, ParityBoard } from '../kernels/parity-board.ts';
import { Complaint } from '../widgets/controls.tsx';
import { DifferenceMaps } from '../widgets/difference-maps.tsx';
import { counted } from '../../ui/wording.ts';

export function ParityBadge({ parity }: { parity: Parity | undefined }): JSX.Element | null {
  if (!parity) return null;
  if (parity.state === 'checking') return <span class="badge">checking…</span>;
  if (parity.state === 'failed') return <span class="badge bad">could not run</span>;
  const { differing, first } = parity.comparison;
  if (!first) return <span class="badge good">equal</span>;
  return (
    <span class="badge bad">
      {counted(differing, isImage(first) ? 'texel' : 'word')} differ{differing === 1 && 's'}
    </span>
  );
}

function MismatchMaps({ mismatch }: { mismatch: Mismatch }): JSX.Element | null {
  const cpu = useMemo(() => Float64Array.from(mismatch.cpu), [mismatch]);
  const gpu = useMemo(() => Float64Array.from(mismatch.gpu), [mismatch]);
  const isPicture = cpu.length > 1 && Number.isInteger(Math.sqrt(cpu.length));
  if (!isPicture || gpu.length !== cpu.length) return null;
  return <DifferenceMaps labels={['Mirror', 'GPU']} first={cpu} second={gpu} exact />;
}

/** Where the GPU and the mirror first disagree on a kernel's parity case. Nothing when they agree. */
export function ParityDetail({ parity }: { parity: Parity | undefined }): JSX.Element | null {
  if (parity?.state === 'failed') return <Complaint message={parity.message} />;
  if (parity?.state !== 'differs') return null;
  return (
    <div class="parity-detail">
      <MismatchMaps mismatch={parity.comparison.first!} />
      <p class="hint">
        On the parity case's made-up inputs, {describeComparison(parity.comparison)}.
      </p>
    </div>
  );
}

/** Of all the kernels in use. A press checks them again. */
export function ParityCount({ parity }: { parity: ParityBoard }): JSX.Element {
  if (!parity.possible) return <span>No GPU to compare</span>;
  const equal = parity.kernelsThat('equal').length;
  const isChecking = equal + parity.unequal.length < KERNEL_NAMES.length;
  const tone = parity.unequal.length > 0 ? 'bad' : !isChecking && 'good';
  return (
    <button
      class={`badge ${tone || ''}`}
      title="Check all parity"
      data-parity={isChecking ? 'checking' : 'checked'}
      onClick={() => parity.check(KERNEL_NAMES)}
    >
      {equal} of {KERNEL_NAMES.length} kernels equal{isChecking && '…'}
    </button>
  );
}
