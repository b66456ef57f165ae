import type { JSX } from 'preact';

import { describeAlterations } from '../../game/alteration.ts';
import { TICK_SECONDS } from '../../sim/clock.ts';
import type { LabHost } from '../host.ts';
import { Choice, Complaint } from '../widgets/controls.tsx';
import { counted } from '../../ui/wording.ts';
import { usePolled } from '../widgets/hooks.ts';
import { type Playback, SPEEDS } from './playback.ts';
import type { Timeline } from './timeline.ts';

const REDRAW_INTERVAL_MS = 50;
const MARK_PLACES = 400;

/** Outlines on a grid of 12, so that they look the same in every font. */
const ICONS = {
  start: 'M1 1h2v10H1zM11 1v10L4 6z',
  back: 'M8 1h2v10H8zM7 2v8L1 6z',
  play: 'M2 1l9 5-9 5z',
  pause: 'M2 1h3v10H2zM7 1h3v10H7z',
  step: 'M2 1h2v10H2zM5 2v8l6-4z',
  end: 'M9 1h2v10H9zM1 1v10l7-5z',
} as const;

interface TransportProps {
  readonly timeline: Timeline;
  readonly playback: Playback;
  readonly model: LabHost['model'];
}

function IconButton(props: {
  icon: keyof typeof ICONS;
  label: string;
  onPress: () => unknown;
}): JSX.Element {
  return (
    <button class="icon" title={props.label} aria-label={props.label} onClick={props.onPress}>
      <svg viewBox="0 0 12 12">
        <path d={ICONS[props.icon]} />
      </svg>
    </button>
  );
}

function Marks(props: { kind: string; ticks: readonly number[]; endTick: number }): JSX.Element {
  // Rounded, so that an hour of commands is still a few hundred marks.
  const places = props.ticks.map((tick) => Math.round((MARK_PLACES * tick) / (props.endTick || 1)));
  return (
    <g class={props.kind}>
      {[...new Set(places)].map((place) => (
        <rect x={`${(100 * place) / MARK_PLACES}%`} width={2} height="100%" />
      ))}
    </g>
  );
}

/** The lab keeps the keys while it has the focus, and acting is what follows a scrub. */
function returnKeysToGame({ detail: clicks }: MouseEvent): void {
  if (clicks > 0)
    document.querySelector<HTMLElement>('.lab :focus:not(select), .lab:focus')?.blur();
}

function clock(tick: number): string {
  return (tick * TICK_SECONDS).toFixed(2);
}

function remarkOn(timeline: Timeline): string {
  const { queued, kitchen } = timeline.cook.value!;
  if (timeline.seeking.value !== null) return 'Cooking to there…';
  if (queued.length > 0) return `${counted(queued.length, 'command')} for the next tick`;
  return kitchen.tick < timeline.tape.endTick ? 'In the past: acting now branches the cook' : '';
}

export function Transport({ timeline, playback, model }: TransportProps): JSX.Element {
  const { altered, over } = timeline.cook.value!;
  const { tick, mixed } = timeline;
  const { commands, endTick } = timeline.tape;
  const { paused } = playback;
  usePolled(() => {
    const cook = timeline.cook.peek()!;
    return [timeline.tick, cook.queued.length, cook.altered, timeline.mixed].join();
  }, REDRAW_INTERVAL_MS);

  function goTo(target: number): void {
    paused.value = true;
    void timeline.seek(target);
  }

  return (
    <div class="transport" onClick={returnKeysToGame}>
      <div class="scrubber">
        <input
          type="range"
          aria-label="Tick"
          min={0}
          max={endTick}
          value={tick}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <svg>
          <title>Commands in amber, snapshots in grey</title>
          <Marks kind="snapshots" ticks={timeline.snapshotTicks} endTick={endTick} />
          <Marks kind="commands" ticks={commands.map((each) => each.tick)} endTick={endTick} />
        </svg>
      </div>
      <div class="control-row">
        <IconButton icon="start" label="To the start" onPress={() => goTo(0)} />
        <IconButton icon="back" label="One tick back" onPress={() => goTo(timeline.tick - 1)} />
        <IconButton
          icon={paused.value ? 'play' : 'pause'}
          label={paused.value ? 'Play' : 'Pause'}
          onPress={() => (paused.value = !paused.value)}
        />
        <IconButton icon="step" label="One tick on" onPress={() => playback.step()} />
        <IconButton icon="end" label="To the end" onPress={() => goTo(timeline.tape.endTick)} />
        <Choice label="Speed" value={playback.speed} options={SPEEDS} nameOf={(by) => `${by}×`} />
        <output class="clock">
          <b>{clock(tick)}</b> / {clock(endTick)} s · tick {tick}
        </output>
      </div>
      <div class="control-row remarks">
        {altered.length > 0 && <span class="badge warning">{describeAlterations(altered)}</span>}
        {mixed && <button onClick={() => void timeline.seek(timeline.tick)}>Recook to here</button>}
        {model.standIn.value && !over && (
          <button onClick={() => timeline.branch()}>Take over</button>
        )}
        <span class="hint">{remarkOn(timeline)}</span>
      </div>
      <Complaint message={timeline.failure.value} />
    </div>
  );
}
