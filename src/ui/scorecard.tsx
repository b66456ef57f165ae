import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { countsTowardCareer, describeAlterations } from '../game/alteration.ts';
import type { Outcome } from '../game/cook-run.ts';
import { keyOf, roleOf } from '../game/keys.ts';
import type { Plan } from '../game/plan.ts';
import { Button } from './button.tsx';
import { keyMap } from './devices.ts';
import { KeepingAdvice } from './keeping-advice.tsx';
import { Marks } from './marks-view.tsx';
import { adviceOn } from './marks.ts';
import type { Props } from './model.ts';
import { service } from './service/loading.ts';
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

interface ScorecardProps extends Props {
  readonly plan: Plan;
  readonly outcome: Outcome;
}

/** The grade, one line and one piece of advice. The marks unfold above buttons that stay where they are. */
export function Scorecard({ plan, outcome, model, intents }: ScorecardProps): JSX.Element {
  const { result, altered, idea, plates } = outcome;
  const MorningPlates = service.value?.MorningPlates;
  const occasion = model.order.value?.occasion;
  const toBeat = model.standIn.value ? undefined : scoreToBeat(occasion);
  // Each of a morning's plates has its own.
  const advice = plates ? undefined : adviceOn(result);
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

        {plates && MorningPlates ? (
          <MorningPlates
            key={`plates ${result.hash}`}
            plates={plates}
            tickets={plan.day.tickets!}
            showsMarks={unfolded.value}
          />
        ) : (
          unfolded.value && <Marks {...outcome} />
        )}
        <KeepingAdvice model={model} intents={intents} />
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
