// The small things that float over the scene.
import type { JSX } from 'preact';

import type { Point } from '../math/geometry.ts';
import { Button } from './button.tsx';
import type { Model } from './model.ts';

interface OverlayProps {
  readonly model: Model;
}

/** The room that a bubble needs above its pin, or between its pin and the screen's edge, menu included. */
const ROOM_REMS = { above: 10, beside: 17 };

/** Below is the last resort, as that is where the food usually is. */
function bubblePlace({ x, y }: Point): 'above' | 'beside' | 'below' {
  const remPixels = parseFloat(getComputedStyle(document.documentElement).fontSize);
  if (y >= ROOM_REMS.above * remPixels) return 'above';
  return innerWidth - x >= ROOM_REMS.beside * remPixels ? 'beside' : 'below';
}

export function PointerBubble({ model }: OverlayProps): JSX.Element | null {
  const pointer = model.pointer.value;
  if (!pointer) return null;
  return (
    <div
      class="pointer"
      data-place={bubblePlace(pointer.at)}
      key={pointer.text}
      style={{ '--x': `${pointer.at.x}px`, '--y': `${pointer.at.y}px` }}
    >
      <p role="status">
        {pointer.text}
        {pointer.hint && <small>{pointer.hint}</small>}
      </p>
    </div>
  );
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
