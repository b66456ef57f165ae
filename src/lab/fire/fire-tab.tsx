import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';

import type { Timeline } from '../time/timeline.ts';
import { Choice } from '../widgets/controls.tsx';
import { usePolled, useRerender } from '../widgets/hooks.ts';
import { FireView } from './fire-view.tsx';
import { SandboxView } from './sandbox-view.tsx';
import { type Sandbox, SANDBOXES } from './sandboxes.ts';

const REDRAW_INTERVAL_MS = 150;

function GrillView({ timeline }: { timeline: Timeline }): JSX.Element {
  const { kitchen } = timeline.cook.value!;
  const rerender = useRerender();
  usePolled(() => kitchen.tick, REDRAW_INTERVAL_MS);
  const { fire } = timeline;
  if (!fire) return <p class="hint">This day has no grill. Days 15 and 27 have one.</p>;
  function switchFire(enabled: boolean): void {
    timeline.switchFire(enabled);
    rerender();
  }
  return (
    <FireView fire={fire} onSwitch={switchFire}>
      <span class="hint">Switching it marks the cook as altered. A seek switches it on again.</span>
    </FireView>
  );
}

export function FireTab({ timeline }: { timeline: Timeline }): JSX.Element {
  // Null stands for the grill.
  const choice = useSignal<Sandbox | null>(timeline.fire ? null : SANDBOXES[0]!);
  const sandbox = choice.value;
  return (
    <>
      <div class="control-row">
        <Choice
          label="Network"
          value={choice}
          options={[null, ...SANDBOXES]}
          nameOf={(option) => option?.name ?? 'This cook’s grill'}
        />
        <span class="hint">{sandbox?.about}</span>
      </div>
      {sandbox ? (
        <SandboxView key={sandbox.name} sandbox={sandbox} />
      ) : (
        <GrillView timeline={timeline} />
      )}
    </>
  );
}
