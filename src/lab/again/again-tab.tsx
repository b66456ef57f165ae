import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';

import type { BotStyle } from '../../bots/styles.ts';
import { readReplay } from '../../formats/replay.ts';
import { KERNELS_AS_LOADED } from '../kernels/scratch.ts';
import { Complaint, FileButton, TaskButton } from '../widgets/controls.tsx';
import { type ReportProgress, useTask } from '../widgets/hooks.ts';
import type { Workbench } from '../workbench.ts';
import { asScripted, asTaped, compare, type Side, type Sides, type Version } from './comparison.ts';
import { ReplayPanel } from './replay-panel.tsx';
import { SideBySide } from './side-by-side.tsx';
import { Studio } from './studio.ts';

type AgainProps = Pick<
  Workbench,
  'host' | 'timeline' | 'playback' | 'tuning' | 'scratch' | 'kernelsInUse'
>;

export function AgainTab(props: AgainProps): JSX.Element {
  const { host, timeline, playback, tuning, scratch, kernelsInUse } = props;
  const { looks } = host;
  const studio = useMemo(() => new Studio(looks.staging), [looks]);
  const [comparison, setComparison] = useState<Sides<Side> | null>(null);
  const [kept, setKept] = useState<Version | null>(null);
  const cooking = useTask();
  const opening = useTask();
  const replay = timeline.replay.value;
  const script = host.model.standIn.value ? host.scripted : undefined;

  async function cookTwice(report: ReportProgress, style?: BotStyle): Promise<void> {
    const { tape } = timeline;
    const first = kept ?? { kernels: KERNELS_AS_LOADED, tuning: tape.firstTuning };
    const before = { ...first, looks: looks.nearestTo(kept?.looks) };
    const after = { kernels: kernelsInUse(), tuning: tuning.current.value, looks: looks.current };
    const performance = style ? await asScripted(tape, style, before.tuning) : asTaped(tape);
    setComparison(await compare(performance, { before, after }, { scratch, studio }, report));
  }

  async function open(text: string): Promise<void> {
    await timeline.open(readReplay(text));
    setComparison(null);
    playback.paused.value = false;
  }

  return (
    <>
      <div class="control-row">
        <TaskButton task={cooking} onStart={() => cooking.start(cookTwice)}>
          Cook it again
        </TaskButton>
        {script && cooking.progress === null && (
          <button
            title={`The ${script} cook goes on to the bell, and “after” gets the same commands.`}
            onClick={() => cooking.start((report) => cookTwice(report, script))}
          >
            Finish the script
          </button>
        )}
        {kept && <button onClick={() => setKept(null)}>Forget the kept version</button>}
        <span class="grow" />
        <FileButton label="Open replay" noun="replay" task={opening} onText={open} />
      </div>
      <Complaint message={cooking.error} />
      <Complaint message={opening.error} />
      {!comparison && (
        <p class="hint">
          Runs this cook's commands twice: before, {kept ? 'as kept' : 'as the page loaded'}, and
          after, with the shaders, tuning and looks as they are now.
        </p>
      )}
      {replay && <ReplayPanel replay={replay} cook={timeline.cook.value!} />}
      {comparison && (
        <SideBySide {...comparison}>
          {comparison.after.version !== kept && (
            <button onClick={() => setKept(comparison.after.version)}>
              Keep “after” as “before”
            </button>
          )}
        </SideBySide>
      )}
    </>
  );
}
