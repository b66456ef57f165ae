import type { JSX } from 'preact';
import { useContext, useEffect, useMemo } from 'preact/hooks';

import { type FieldName, layerOf, SURFACE_KINDS } from '../../engine/fields/layout.ts';
import { TICKS_PER_SECOND } from '../../sim/clock.ts';
import { texelText } from '../fields/field-values.ts';
import type { KernelSet } from '../kernels/scratch.ts';
import type { Playback } from '../time/playback.ts';
import type { Timeline } from '../time/timeline.ts';
import { Complaint } from '../widgets/controls.tsx';
import { TabShown, usePolled } from '../widgets/hooks.ts';
import { isChange, type Texel, type Write } from './history.ts';
import { Inquiry } from './inquiry.ts';
import { StepperView } from './stepper-view.tsx';
import { fieldText, Tracks } from './tracks.tsx';

const FOLLOW_INTERVAL_MS = 200;
/** A history that is no further behind the tape than this is only keeping up with it. */
const KEEPING_UP_TICKS = 3 * TICKS_PER_SECOND;

export interface TexelSources {
  readonly timeline: Timeline;
  readonly playback: Playback;
  readonly kernelsInUse: () => KernelSet;
}

interface TexelPanelProps extends TexelSources {
  /** It must not change: give another texel another key. */
  readonly texel: Texel;
  readonly onClose: () => void;
}

function Changes({ write, fields }: { write: Write; fields: readonly FieldName[] }): JSX.Element {
  const changes = fields.flatMap((field) => {
    const [before, after] = [write.before[layerOf(field)]!, write.after[layerOf(field)]!];
    return before === after
      ? []
      : `${field} ${fieldText(before, field)} → ${fieldText(after, field)}`;
  });
  return <output class="hint">{changes.join(', ') || 'It left this texel as it was.'}</output>;
}

function WriteBar(props: TexelSources & { inquiry: Inquiry; write: Write }): JSX.Element {
  const { inquiry, write, timeline, playback } = props;
  const { writes, kind } = inquiry.history.value!;
  const at = writes.indexOf(write);
  const neighbours = [
    ['Previous change', '‹', writes.findLast((each, index) => index < at && isChange(each))],
    ['Next change', '›', writes.find((each, index) => index > at && isChange(each))],
  ] as const;
  function goThere(): void {
    playback.paused.value = true;
    void timeline.seek(write.tick);
  }
  return (
    <div class="control-row write-bar" role="group" aria-label="The picked write">
      {neighbours.map(([label, sign, other]) => (
        <button
          key={label}
          class="icon"
          title={label}
          aria-label={label}
          disabled={!other}
          onClick={() => void inquiry.pick(other!)}
        >
          {sign}
        </button>
      ))}
      <b>{write.kernel}</b>
      <button title="Take the cook to this tick" onClick={goThere}>
        tick {write.tick}
      </button>
      <Changes write={write} fields={kind ? SURFACE_KINDS[kind].fields : []} />
    </div>
  );
}

function remarkOn({ mixed }: Timeline, isLive: boolean, picked: Write | undefined): string {
  if (!isLive) return 'It is not in the kitchen at this tick.';
  if (mixed) return 'Cooked again under the kernels now in use.';
  return picked ? '' : 'Pick a write to step through it.';
}

export function TexelPanel(props: TexelPanelProps): JSX.Element {
  const { texel, timeline, kernelsInUse, onClose } = props;
  const inquiry = useMemo(() => new Inquiry(texel, timeline, kernelsInUse), []);
  const isShown = useContext(TabShown);
  useEffect(() => () => inquiry.close(), []);
  useEffect(() => {
    if (!isShown) return undefined;
    void inquiry.refresh();
    const timer = setInterval(() => void inquiry.refresh(), FOLLOW_INTERVAL_MS);
    return () => clearInterval(timer);
  }, [isShown]);
  usePolled(() => [inquiry.history.peek()?.tick, timeline.tape.endTick].join(), FOLLOW_INTERVAL_MS);

  const [history, picked, visit] = [
    inquiry.history.value,
    inquiry.picked.value,
    inquiry.visit.value,
  ];
  const { endTick } = timeline.tape;
  const tick = history?.isComplete ? endTick : (history?.tick ?? 0);
  const failure = inquiry.failure.value;
  const isLive = Boolean(timeline.cook.value!.kitchen.surfaces[texel.surface]);
  return (
    <section class="texel" aria-label="Texel" data-tick={tick}>
      <div class="control-row">
        <h2>
          Texel {texelText(texel.index)} of surface {texel.surface}
        </h2>
        {history && endTick - tick > KEEPING_UP_TICKS && !failure && isLive ? (
          <progress aria-label="Cooking it again" value={tick / endTick} />
        ) : (
          <span class="hint">{remarkOn(timeline, isLive, picked)}</span>
        )}
        <span class="grow" />
        <button onClick={onClose}>Close</button>
      </div>
      {history && (
        <Tracks {...{ history, endTick, picked }} onPick={(write) => void inquiry.pick(write)} />
      )}
      {picked && <WriteBar {...props} inquiry={inquiry} write={picked} />}
      <Complaint message={failure} />
      {inquiry.isVisiting.value && !visit && <progress aria-label="Finding the invocation" />}
      {visit && history?.kind && (
        <StepperView visit={visit} kind={history.kind} isStale={inquiry.isVisiting.value} />
      )}
    </section>
  );
}
