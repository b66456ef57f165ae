// The small things that float over the scene.
import type { JSX } from 'preact';

import { Button } from './button.tsx';
import type { Model } from './model.ts';

interface OverlayProps {
  readonly model: Model;
}

export function Captions({ model }: OverlayProps): JSX.Element {
  const { captions, cooksNotes } = model.settings.value;
  const heard = captions || cooksNotes ? [model.eventCaption.value, model.cueCaption.value] : [];
  // Each line is keyed by its words, so that a screen reader says only what is new.
  return (
    <div class="captions" aria-live="polite">
      {model.refusal.value && <p class="refusal">{model.refusal.value}</p>}
      {heard.filter(Boolean).map((text) => (
        <p key={text}>[{text}]</p>
      ))}
      {model.notes.value.map((text) => (
        <p key={text} class="seen">
          {text}
        </p>
      ))}
    </div>
  );
}

export function NoticeBanner({ model }: OverlayProps): JSX.Element | null {
  const notice = model.notice.value;
  if (!notice) return null;
  return (
    <div class="notice paper" role="alert">
      <p>{notice.text}</p>
      <Button main onPress={() => notice.press()}>
        {notice.button}
      </Button>
      {notice.carryOn && <Button onPress={notice.carryOn}>Carry on</Button>}
    </div>
  );
}

export function Curtain({ model }: OverlayProps): JSX.Element | null {
  if (!model.loading.value) return null;
  return (
    <div class="curtain">
      <h1>TOASTSIM</h1>
      {!model.notice.value && <p>Opening the kitchen…</p>}
    </div>
  );
}
