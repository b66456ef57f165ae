import '@fontsource/caveat/latin-600.css';
import '@fontsource/courier-prime/latin-400.css';
import '@fontsource/courier-prime/latin-700.css';
import './styles/base.css';
import './styles/layout.css';
import './styles/ticket.css';
import './styles/gauge.css';
import './styles/overlays.css';
import './styles/scorecard.css';
import './styles/sharing.css';
import './styles/slips.css';
import './styles/forced-colours.css';
import { useComputed } from '@preact/signals';
import { type JSX, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Plan } from '../game/plan.ts';
import { ActionBar } from './action-bar.tsx';
import { Button } from './button.tsx';
import { FreeCard } from './free-card.tsx';
import { LessonBar } from './lesson-bar.tsx';
import { Icon } from './menu/icons.tsx';
import { Menu } from './menu/menu.tsx';
import type { Props } from './model.ts';
import { Curtain, NoticeBanner } from './overlays.tsx';
import { Peeks } from './peeks.tsx';
import { Scorecard } from './scorecard.tsx';
import { service } from './service/loading.ts';
import { ViewerBar } from './sharing/viewer-bar.tsx';
import { ChangingSlip, HeldSlip, TroubleSlip } from './slips.tsx';
import { Ticket } from './ticket.tsx';
import { WordsPlace } from './words-place.tsx';

/** What there is to cook: a rail of tickets, whatever the cook likes, or one ticket. */
function OrderInView({ plan, ...props }: Props & { plan: Plan }): JSX.Element {
  const { model } = props;
  const occasion = model.order.value?.occasion;
  const focus = useComputed(() => model.controls.value.focus).value;
  const Rail = plan.day.tickets && service.value?.Rail;
  if (Rail) return <Rail key={plan} plan={plan} {...props} />;
  if (occasion?.kind === 'free') return <FreeCard {...props} />;
  return (
    <Ticket key={plan} plan={plan} occasion={occasion} begun={model.begun.value} focus={focus} />
  );
}

function Interface(props: Props): JSX.Element {
  const { model, intents } = props;
  const { textScale } = model.settings.value;
  const plan = model.plan.value;
  const viewing = model.viewing.value;
  const outcome = model.outcome.value;
  const clearArea = useRef<HTMLDivElement>(null);
  const report = (): void => intents.setClearArea(clearArea.current!.getBoundingClientRect());
  useLayoutEffect(
    () => document.documentElement.style.setProperty('--text-scale', `${textScale}`),
    [textScale],
  );
  useLayoutEffect(report);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(report);
    observer.observe(clearArea.current!);
    return () => observer.disconnect();
  }, []);

  return (
    <div
      class={outcome ? 'layout verdict' : 'layout cooking'}
      data-still={model.reducedMotion.value}
    >
      <div class="view">
        <TroubleSlip {...props} />
        <div class="clear-area" ref={clearArea} />
      </div>
      {plan && outcome && <Scorecard plan={plan} outcome={outcome} {...props} />}
      {plan && !outcome && (
        <>
          <OrderInView plan={plan} {...props} />
          <WordsPlace model={model} />
          {!viewing && (
            <div class="dock">
              {model.lesson.value ? <LessonBar {...props} /> : <ActionBar {...props} />}
            </div>
          )}
        </>
      )}
      {viewing && <ViewerBar viewing={viewing} intents={intents} />}
      <div class="menu">
        <Button shortcut="escape" onPress={() => (model.menu.value = 'today')}>
          {!outcome && <Icon name="pause" />}
          Menu
        </Button>
        {plan && !outcome && <Peeks {...props} />}
      </div>
      <ChangingSlip model={model} />
      <Curtain model={model} />
      <NoticeBanner model={model} />
      <HeldSlip {...props} />
      <Menu {...props} />
    </div>
  );
}

export function showInterface(container: Element, props: Props): void {
  render(<Interface {...props} />, container);
}

/** All that can be shown before there is a game to send intents to. */
export function showCurtain(container: Element, model: Props['model']): void {
  const curtain = (
    <>
      <Curtain model={model} />
      <NoticeBanner model={model} />
    </>
  );
  render(curtain, container);
}
