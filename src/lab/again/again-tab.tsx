import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

import type { Tuning } from '../../content/tuning.ts';
import { readReplay } from '../../formats/replay.ts';
import { KERNELS_AS_LOADED, type KernelSet } from '../kernels/scratch.ts';
import { Complaint, FileButton, TaskButton } from '../widgets/controls.tsx';
import { type ReportProgress, useTask } from '../widgets/hooks.ts';
import type { Workbench } from '../workbench.ts';
import { ReplayPanel } from './replay-panel.tsx';
import { SideBySide } from './side-by-side.tsx';
import { cookTake, type Performance, type Take } from './take.ts';

type AgainProps = Pick<Workbench, 'timeline' | 'playback' | 'tuning' | 'scratch' | 'kernelsInUse'>;

/** All that can differ between two takes. */
interface Version {
  readonly kernels: KernelSet;
  readonly tuning: Tuning;
}

interface Comparison {
  readonly before: Take;
  readonly after: Take;
  readonly afterVersion: Version;
}

export function AgainTab(props: AgainProps): JSX.Element {
  const { timeline, playback, tuning, scratch, kernelsInUse } = props;
  const [comparison, setComparison] = useState<Comparison | null>(null);
  const [kept, setKept] = useState<Version | null>(null);
  const cooking = useTask();
  const opening = useTask();
  const replay = timeline.replay.value;

  async function cookAgain(report: ReportProgress): Promise<void> {
    const { plan, commands, endTick, firstTuning } = timeline.tape;
    const performance: Performance = { ...plan, commands: [...commands], ticks: endTick };
    const takeOf = ({ kernels, tuning: values }: Version, half: number): Promise<Take> =>
      scratch.use(kernels, ({ backend }) =>
        cookTake(performance, { backend, tuning: values, altered: kernels.altered }, (share) =>
          report((half + share) / 2),
        ),
      );
    const afterVersion = { kernels: kernelsInUse(), tuning: tuning.current.value };
    const before = await takeOf(kept ?? { kernels: KERNELS_AS_LOADED, tuning: firstTuning }, 0);
    setComparison({ before, after: await takeOf(afterVersion, 1), afterVersion });
  }

  async function open(text: string): Promise<void> {
    await timeline.open(readReplay(text));
    setComparison(null);
    playback.paused.value = false;
  }

  return (
    <>
      <div class="control-row">
        <TaskButton task={cooking} onStart={() => cooking.start(cookAgain)}>
          Cook it again
        </TaskButton>
        {comparison && comparison.afterVersion !== kept && (
          <button onClick={() => setKept(comparison.afterVersion)}>Keep “after” as “before”</button>
        )}
        {kept && <button onClick={() => setKept(null)}>Forget the kept version</button>}
        <span class="grow" />
        <FileButton label="Open replay" noun="replay" task={opening} onText={open} />
      </div>
      <Complaint message={cooking.error} />
      <Complaint message={opening.error} />
      <p class="hint">
        Runs this cook's commands twice: before, {kept ? 'as kept' : 'as the page loaded'}, and
        after, with the shaders and tuning as they are now.
      </p>
      {replay && <ReplayPanel replay={replay} cook={timeline.cook.value!} />}
      {comparison && <SideBySide before={comparison.before} after={comparison.after} />}
    </>
  );
}
