import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { LessonSteps } from './lesson-bar.tsx';
import type { Model } from './model.ts';
import { arrangeBubble, PointerBubble } from './pointer-bubble.tsx';
import { service } from './service/loading.ts';

/** When more is said at once than there is room for, it is written smaller, by these steps. */
const FITS = [1, 0.9, 0.8, 0.72, 0.65, 0.57, 0.5];

function layOut(place: HTMLElement, { pointer, things }: Model): void {
  const captions = place.lastElementChild!;
  for (const fit of FITS) {
    place.style.setProperty('--fit', `${fit}`);
    const bubble = place.querySelector<HTMLElement>('.pointer');
    if (bubble && pointer.peek()) arrangeBubble(bubble, pointer.peek()!, things.peek());
    if (captions.scrollHeight <= captions.clientHeight) return;
  }
}

function heardIn({ settings, caughtUp, eventCaption, cueCaptions, rail }: Model): string[] {
  const { captions, cooksNotes } = settings.value;
  // A cook that is catching up goes by too fast to read, or to have read out.
  const isHeard = (captions || cooksNotes) && caughtUp.value === null;
  const heard = isHeard ? [...cueCaptions.value, eventCaption.value].filter(Boolean) : [];
  // What is said of a plate takes the room of all but the most urgent.
  return rail.value?.said ? heard.slice(0, 1) : heard;
}

/** The place that is kept for the prompt, a refusal and the captions, in that order of need. */
export function WordsPlace({ model }: { model: Model }): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  const [pointer, refusal, notes] = [model.pointer.value, model.refusal.value, model.notes.value];
  const heard = heardIn(model);
  const PlateLine = model.rail.value?.said && service.value?.PlateLine;
  function layOutAgain(): void {
    if (place.current) layOut(place.current, model);
  }
  // The rest of the page may be drawn after this is, in the same turn.
  useLayoutEffect(() => queueMicrotask(layOutAgain), [heard, model.things.value]);
  useLayoutEffect(() => {
    const [sizes, buttons] = [new ResizeObserver(layOutAgain), new MutationObserver(layOutAgain)];
    for (const part of document.querySelectorAll('.clear-area, .words')) sizes.observe(part);
    for (const dock of document.querySelectorAll('.dock'))
      buttons.observe(dock, { subtree: true, childList: true, attributeFilter: ['style'] });
    document.fonts.addEventListener('loadingdone', layOutAgain);
    return () => {
      sizes.disconnect();
      buttons.disconnect();
      document.fonts.removeEventListener('loadingdone', layOutAgain);
    };
  }, [model.viewing.value === null]);
  // Each line is keyed by its words, so that a screen reader says only what is new.
  return (
    <div class="words" ref={place} data-noted={model.settings.value.cooksNotes}>
      {model.lesson.value ? (
        <LessonSteps model={model} />
      ) : (
        pointer && <PointerBubble key={pointer.text} pointer={pointer} />
      )}
      <div class="captions" aria-live="polite">
        {refusal && <p class="refusal">{refusal}</p>}
        {PlateLine && <PlateLine model={model} />}
        {heard.map((text) => (
          <p key={text}>[{text}]</p>
        ))}
        {notes.map((text) => (
          <p key={text} class="seen">
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}
