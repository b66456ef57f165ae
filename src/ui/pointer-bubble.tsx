import type { JSX } from 'preact';

import { distanceBetween } from '../engine/math/geometry.ts';
import { grown, holds, nearestIn, type Rectangle } from '../engine/math/rectangle.ts';
import type { Thing } from '../game/things.ts';
import { itemHotspot } from '../recipe/controls.ts';
import { crosses, placeBeside } from './bubble-place.ts';
import type { Pointer } from './model.ts';

const PANELS = '.ticket, .customers, .free-card, .words, .menu, .dock, .viewer, .trouble-slip';
const RING_REMS = 0.6;
/** The longest line of words that stand beside something, and of those that must squeeze in. */
const MEASURE_EMS = [8.5, 5.6];

interface Shape extends Rectangle {
  readonly measure: number;
}

/** How each one's words last stood, from its pin, so that they go with it. */
const stances = new WeakMap<Element, Shape | null>();

function setPixels({ style }: HTMLElement, lengths: Readonly<Record<string, number>>): void {
  for (const [name, pixels] of Object.entries(lengths))
    style.setProperty(`--${name}`, `${pixels}px`);
}

/**
 * Rings the thing, or its button if the thing is out of sight. The words stand beside that if they
 * cover nothing there, and otherwise in their own place.
 */
export function arrangeBubble(
  element: HTMLElement,
  { at, action }: Pointer,
  things: readonly Thing[],
): void {
  const layout = element.closest('.layout')!;
  const whole = layout.getBoundingClientRect();
  const boxOf = (part: Element): Rectangle => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return { x: x - whole.x, y: y - whole.y, width, height };
  };
  const words = element.querySelector('p')!;
  const panels = [...layout.querySelectorAll(PANELS)].map(boxOf);
  const button = layout.querySelector(`[data-action="${action}"], [data-folds~="${action}"]`);
  const remPixels = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const page = boxOf(layout);
  const ring = RING_REMS * remPixels;
  const isHidden =
    !at || !holds(grown(page, -ring), at) || panels.some((panel) => holds(grown(panel, ring), at));
  const ringed = isHidden && button ? boxOf(button) : null;
  const pin = ringed ? { x: ringed.x + ringed.width / 2, y: ringed.y } : at;
  element.dataset['ring'] = 'none';
  element.dataset['stands'] = 'apart';
  if (!pin) return;
  element.dataset['ring'] = ringed ? 'button' : 'thing';

  const own = boxOf(words);
  element.dataset['stands'] = 'beside';
  const setAt = (measure: number): Shape => {
    element.style.setProperty('--measure', `${measure}em`);
    return { ...boxOf(words), measure };
  };
  const last = stances.get(element) ?? undefined;
  const stood = last && { ...setAt(last.measure), x: pin.x + last.x, y: pin.y + last.y };
  const food = things.filter(({ hotspot }) => hotspot.startsWith(itemHotspot('')));
  const found = placeBeside(pin, MEASURE_EMS.map(setAt), stood, {
    page,
    taken: [...panels, ...things],
    food,
    remPixels,
  });
  const reach = (place: Rectangle): number => distanceBetween(pin, nearestIn(place, pin));
  const beside = found && reach(found) < reach(own) ? found : null;
  if (beside) setAt(beside.measure);
  else element.dataset['stands'] = 'apart';
  stances.set(element, beside && { ...beside, x: beside.x - pin.x, y: beside.y - pin.y });

  const place = beside ?? own;
  const end = nearestIn(place, pin);
  // Food is judged by its colour, so no thread is laid across it to reach something else.
  const stem = !beside && crosses(pin, end, food) ? 0 : reach(place);
  setPixels(element, { x: pin.x, y: pin.y, left: place.x, top: place.y, stem });
  if (ringed) setPixels(element, { width: ringed.width, height: ringed.height });
  element.style.setProperty('--bearing', `${Math.atan2(end.y - pin.y, end.x - pin.x)}rad`);
}

/** It takes no input, so a press anywhere means what it would without it. */
export function PointerBubble({ pointer }: { pointer: Pointer }): JSX.Element {
  return (
    <div class="pointer">
      <p role="status">
        {pointer.text}
        {pointer.hint && <small>{pointer.hint}</small>}
      </p>
    </div>
  );
}
