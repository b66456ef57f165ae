import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { countsTowardCareer, describeAlterations } from '../game/alteration.ts';
import type { Outcome } from '../game/cook-run.ts';
import { keyOf, roleOf } from '../game/keys.ts';
import type { Plan } from '../game/plan.ts';
import type { FaultMap } from '../scoring/finding.ts';
import { Button } from './button.tsx';
import { keyMap } from './devices.ts';
import { FaultMapView } from './fault-map.tsx';
import { KeepingAdvice } from './keeping-advice.tsx';
import { adviceOn, type Mark, marksOf } from './marks.ts';
import type { Props } from './model.ts';
import { OrderSlip } from './sharing/order-slip.tsx';
import { RecordedCard } from './sharing/recorded-card.tsx';
import { scoreToBeat, standingAgainst } from './sharing/rival.ts';
import { ShareRow } from './sharing/share-row.tsx';
import { Stamp } from './stamp.tsx';
import { Takings, WayOnButtons } from './way-on.tsx';
import { headingOf } from './wording.ts';

const MARKS_ROLE = 'm';
/** By how much of its height each key scrolls the sheet. */
const SCROLLS: Readonly<Record<string, number>> = {
  arrowup: -0.3,
  arrowdown: 0.3,
  pageup: -0.9,
  pagedown: 0.9,
};

function MarkRow({ mark, maps }: { mark: Mark; maps: readonly FaultMap[] }): JSX.Element {
  const { label, score, measured, target, advice, counts } = mark;
  return (
    <li class={advice ? 'criterion worst' : 'criterion'}>
      <div>
        <b>{label}</b> {measured}
        <small>wanted {target}</small>
      </div>
      <div class="maps">
        {maps.map((map) => (
          <FaultMapView key={map.label} map={map} criterion={label} />
        ))}
      </div>
      <b class="mark">{score.toFixed(1)}</b>
      <small class="counts">{counts}</small>
    </li>
  );
}

function Marks({ result, maps }: Outcome): JSX.Element {
  const isHatched = Object.values(maps).some((each) => each.some(({ inside }) => !inside));
  return (
    <div class="marks">
      {marksOf(result).map(([group, marks]) => (
        <section key={group}>
          <h2>{group}</h2>
          <ul>
            {marks.map((mark) => (
              <MarkRow key={mark.key} mark={mark} maps={maps[mark.key] ?? []} />
            ))}
          </ul>
        </section>
      ))}
      {isHatched && (
        <p class="legend">
          <span class="too-little" /> too little <span class="too-much" /> too much
        </p>
      )}
      <blockquote>
        {result.lines.slice(1).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </blockquote>
    </div>
  );
}

interface ScorecardProps extends Props {
  readonly plan: Plan;
  readonly outcome: Outcome;
}

/** The grade, one line and one piece of advice. The marks unfold above buttons that stay where they are. */
export function Scorecard({ plan, outcome, model, intents }: ScorecardProps): JSX.Element {
  const { result, altered, idea } = outcome;
  const occasion = model.order.value?.occasion;
  const toBeat = model.standIn.value ? undefined : scoreToBeat(occasion);
  const advice = adviceOn(result);
  const sheet = useRef<HTMLDivElement>(null);
  const unfolded = useSignal(false);
  const toggle = (): void => void (unfolded.value = !unfolded.value);

  useLayoutEffect(() => {
    sheet.current!.scrollTop = sheet.current!.querySelector<HTMLElement>('.marks')?.offsetTop ?? 0;
  }, [unfolded.value]);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { target, altKey, ctrlKey, metaKey, repeat } = event;
      const isTaken = target instanceof Element && target.closest('dialog[open], input, select');
      if (altKey || ctrlKey || metaKey || isTaken) return;
      const role = roleOf(keyMap.value, keyOf(keyMap.value, event));
      if (role === MARKS_ROLE && !repeat) toggle();
      if (!SCROLLS[role]) return;
      sheet.current!.scrollBy(0, SCROLLS[role] * sheet.current!.clientHeight);
      event.preventDefault();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return (
    <section class="scorecard paper" aria-label="The judge's card">
      <div class="sheet" tabIndex={0} ref={sheet}>
        <header>
          <h1>{idea?.title ?? headingOf(plan.day, occasion)}</h1>
          <p class="score" role="status">
            <b>{result.score.toFixed(1)}</b> out of 10
          </p>
          <Stamp grade={result.grade} />
        </header>
        {toBeat !== undefined && <p class="rival">{standingAgainst(toBeat, result.score)}</p>}
        {!countsTowardCareer({ altered }) && (
          <p class="advice altered" role="note">
            Cooked under {describeAlterations(altered)}. It does not count.
          </p>
        )}
        {model.viewing.value && <RecordedCard viewing={model.viewing.value} />}
        <blockquote>{result.lines[0]}</blockquote>
        {advice && <p class="advice">{advice}</p>}
        <Takings model={model} score={result.score} />
        <KeepingAdvice model={model} intents={intents} />
        {unfolded.value && <Marks {...outcome} />}
        {idea && (
          <OrderSlip key={`order ${result.hash}`} ordering={idea} sharing={intents.sharing} />
        )}
        <ShareRow key={result.hash} sharing={intents.sharing} />
      </div>
      <footer>
        <Button shortcut={MARKS_ROLE} expanded={unfolded.value} onPress={toggle}>
          Marks
        </Button>
        <WayOnButtons model={model} intents={intents} score={result.score} />
      </footer>
    </section>
  );
}
