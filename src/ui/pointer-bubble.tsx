import type { JSX } from 'preact';

import { distanceBetween, type Point } from '../engine/math/geometry.ts';
import { holds, nearestIn, type Rectangle } from '../engine/math/rectangle.ts';
import type { Thing } from '../game/things.ts';
import { itemHotspot } from '../recipe/controls.ts';
import { placeBeside } from './bubble-place.ts';
import type { Pointer } from './model.ts';

const PANELS = '.ticket, .free-card, .words, .menu, .dock, .viewer, .trouble-slip';
const NOWHERE = { x: Infinity, y: Infinity };

/** Where each one's words last stood, from its pin, so that they go with it. */
const offsets = new WeakMap<Element, Point>();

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
  const isHidden = !at || panels.some((panel) => holds(panel, at));
  const ringed = isHidden && button ? boxOf(button) : null;
  const pin = ringed ? { x: ringed.x + ringed.width / 2, y: ringed.y } : at;
  element.dataset['ring'] = ringed ? 'button' : pin ? 'thing' : 'none';
  element.dataset['stands'] = 'apart';
  if (!pin) return;

  const own = boxOf(words);
  const offset = offsets.get(element) ?? NOWHERE;
  element.dataset['stands'] = 'beside';
  const found = placeBeside(
    pin,
    { ...boxOf(words), x: pin.x + offset.x, y: pin.y + offset.y },
    {
      page: boxOf(layout),
      taken: [...panels, ...things],
      food: things.filter(({ hotspot }) => hotspot.startsWith(itemHotspot(''))),
      remPixels: parseFloat(getComputedStyle(document.documentElement).fontSize),
    },
  );
  const reach = (place: Rectangle): number => distanceBetween(pin, nearestIn(place, pin));
  const place = found && reach(found) < reach(own) ? found : own;
  if (place === own) element.dataset['stands'] = 'apart';
  const end = nearestIn(place, pin);
  setPixels(element, { ...pin, left: place.x, top: place.y, stem: reach(place) });
  if (ringed) setPixels(element, { width: ringed.width, height: ringed.height });
  element.style.setProperty('--bearing', `${Math.atan2(end.y - pin.y, end.x - pin.x)}rad`);
  offsets.set(element, place === own ? NOWHERE : { x: place.x - pin.x, y: place.y - pin.y });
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
