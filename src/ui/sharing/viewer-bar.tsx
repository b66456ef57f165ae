import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';

import { describeAlterations } from '../../game/alteration.ts';
import { asSentence } from '../../formats/text/input-error.ts';
import { causesOfDifference } from '../../game/verify.ts';
import { TICKS_PER_SECOND } from '../../sim/clock.ts';
import { Button } from '../button.tsx';
import type { Intents } from '../intents.ts';
import { clock } from '../wording.ts';
import { type Viewing, VIEWING_SPEEDS } from './viewing.ts';

const ARROW_TICKS = 2 * TICKS_PER_SECOND;
const ARROW_DIRECTIONS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface Standing {
  readonly kind: 'checking' | 'verified' | 'differs';
  readonly badge: string;
  readonly words: string;
}

function standingOf({ replay, verification, differsFrom }: Viewing): Standing {
  const { grade, score } = replay.scorecard;
  const marks = `${grade}, ${score.toFixed(1)}`;
  const checked = verification.value;
  const differing = checked ? checked.firstDifferingTick : differsFrom.value;
  if (differing !== null) {
    const causes = causesOfDifference(replay).map(asSentence);
    const words = [`It claims ${marks}, and comes out otherwise here from ${clock(differing)}.`];
    return { kind: 'differs', badge: 'Differs', words: [...words, ...causes].join(' ') };
  }
  if (!checked) {
    const causes = causesOfDifference(replay).map(asSentence);
    const words = [`It claims ${marks}. Your machine is cooking it again.`, ...causes];
    return { kind: 'checking', badge: 'Checking', words: words.join(' ') };
  }
  const under = checked.altered.length > 0 ? `, under ${describeAlterations(checked.altered)}` : '';
  return { kind: 'verified', badge: 'Verified', words: `${marks}, the same to the bit${under}.` };
}

function onKey(viewing: Viewing, event: KeyboardEvent): void {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  const focused = target instanceof Element ? target : document.body;
  if (altKey || ctrlKey || metaKey || focused.closest('dialog[open], select, input[readonly]'))
    return;
  const direction = ARROW_DIRECTIONS[key];
  if (direction)
    viewing.seek((viewing.seeking.value ?? viewing.tick.value) + direction * ARROW_TICKS);
  else if (key === ' ' && !focused.closest('button, summary')) viewing.playOrPause();
  else return;
  event.preventDefault();
}

/** Apart from the bar, since it alone changes with every tick. */
function Scrubber({ viewing }: { viewing: Viewing }): JSX.Element {
  const { ticks } = viewing.replay;
  const reached = viewing.tick.value;
  const shown = viewing.seeking.value ?? reached;
  return (
    <div class="time">
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={clock(shown)}
        aria-busy={viewing.seeking.value !== null}
        min={0}
        max={ticks}
        value={shown}
        style={{ '--reached': `${(100 * reached) / Math.max(ticks, 1)}%` }}
        onInput={(event) => viewing.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="clock">
        {clock(shown)}/{clock(ticks)}
      </span>
    </div>
  );
}

export function ViewerBar({
  viewing,
  intents,
}: {
  viewing: Viewing;
  intents: Intents;
}): JSX.Element {
  const { kind, badge, words } = standingOf(viewing);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(viewing, event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [viewing]);

  return (
    <section class="viewer paper" aria-label="A shared cook">
      <Button onPress={() => viewing.playOrPause()}>
        {viewing.playing.value ? 'Pause' : 'Play'}
      </Button>
      <Scrubber viewing={viewing} />
      <select
        aria-label="Speed"
        value={viewing.speed.value}
        onChange={(event) => (viewing.speed.value = Number(event.currentTarget.value))}
      >
        {VIEWING_SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      <p class="standing" role="status" tabIndex={0}>
        <b data-standing={kind}>{badge}</b> {words}
      </p>
      <Button onPress={() => viewing.seek(viewing.replay.ticks)}>Verdict</Button>
      <Button main onPress={() => intents.sharing.beatIt()}>
        Beat it
      </Button>
    </section>
  );
}
