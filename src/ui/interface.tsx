import '@fontsource/caveat/latin-600.css';
import '@fontsource/courier-prime/latin-400.css';
import '@fontsource/courier-prime/latin-700.css';
import './styles/base.css';
import './styles/layout.css';
import './styles/ticket.css';
import './styles/gauge.css';
import './styles/overlays.css';
import './styles/scorecard.css';
import './styles/settings.css';
import { type JSX, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { ActionBar } from './action-bar.tsx';
import { Button } from './button.tsx';
import type { Props } from './model.ts';
import { Captions, Curtain, NoticeBanner, PointerBubble } from './overlays.tsx';
import { Scorecard } from './scorecard.tsx';
import { Settings } from './settings.tsx';
import { Ticket } from './ticket.tsx';

function Interface({ model, intents }: Props): JSX.Element {
  const plan = model.plan.value;
  const outcome = model.outcome.value;
  const clearArea = useRef<HTMLDivElement>(null);
  const report = (): void => intents.setClearArea(clearArea.current!.getBoundingClientRect());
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
      <div class="clear-area" ref={clearArea} />
      {plan && outcome && <Scorecard plan={plan} outcome={outcome} intents={intents} />}
      {plan && !outcome && (
        <>
          <Ticket plan={plan} />
          <ActionBar model={model} intents={intents} />
          <Captions model={model} />
          <PointerBubble model={model} />
        </>
      )}
      <div class="menu">
        <Button shortcut="escape" onPress={() => (model.settingsOpen.value = true)}>
          Settings
        </Button>
      </div>
      <Curtain model={model} />
      <NoticeBanner model={model} />
      {model.settingsOpen.value && <Settings model={model} intents={intents} />}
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
