import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { distanceBetween, type Point } from '../engine/math/geometry.ts';
import { holds, nearestIn, type Rectangle } from '../engine/math/rectangle.ts';
import type { Thing } from '../game/things.ts';
import { itemHotspot } from '../recipe/controls.ts';
import { placeBeside } from './bubble-place.ts';
import { deviceInUse } from './devices.ts';
import type { Model, Pointer } from './model.ts';

const PANELS = '.ticket, .free-card, .words, .menu, .dock, .viewer, .trouble-slip';
/** For words that have stood nowhere yet. */
const NOWHERE = { x: Infinity, y: Infinity };

function setPixels({ style }: HTMLElement, lengths: Readonly<Record<string, number>>): void {
  for (const [name, pixels] of Object.entries(lengths))
    style.setProperty(`--${name}`, `${pixels}px`);
}

/**
 * Rings the thing, or its button if the thing is out of sight. The words stand beside that if they
 * cover nothing there, and otherwise in their own place. Gives where they stand, from the ring.
 */
function arrange(
  element: HTMLElement,
  { at, action }: Pointer,
  things: readonly Thing[],
  offset: Point,
): Point {
  const layout = element.closest('.layout')!;
  const whole = layout.getBoundingClientRect();
  const boxOf = (part: Element): Rectangle => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return { x: x - whole.x, y: y - whole.y, width, height };
  };
  const words = element.querySelector('p')!;
  const panels = [...layout.querySelectorAll(PANELS)].map(boxOf);
  const button = layout.querySelector(`[data-action="${action}"]`);
  const isHidden = !at || panels.some((panel) => holds(panel, at));
  const ringed = isHidden && button ? boxOf(button) : null;
  const pin = ringed ? { x: ringed.x + ringed.width / 2, y: ringed.y } : at;
  element.dataset['ring'] = ringed ? 'button' : pin ? 'thing' : 'none';
  element.dataset['place'] = 'own';
  if (!pin) return NOWHERE;

  const own = boxOf(words);
  element.dataset['place'] = 'beside';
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
  if (place === own) element.dataset['place'] = 'own';
  const end = nearestIn(place, pin);
  setPixels(element, { ...pin, left: place.x, top: place.y, stem: reach(place) });
  if (ringed) setPixels(element, { width: ringed.width, height: ringed.height });
  element.style.setProperty('--bearing', `${Math.atan2(end.y - pin.y, end.x - pin.x)}rad`);
  return place === own ? NOWHERE : { x: place.x - pin.x, y: place.y - pin.y };
}

/** It takes no input, so a press anywhere means what it would without it. */
function Bubble({ pointer, model }: { pointer: Pointer; model: Model }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const offset = useRef<Point>(NOWHERE);
  const things = model.things.value;
  useLayoutEffect(() => {
    const bubble = element.current!;
    const place = (): void => {
      if (bubble.isConnected) offset.current = arrange(bubble, pointer, things, offset.current);
    };
    // The bar may be drawn after this is, in the same turn.
    queueMicrotask(place);
    const observer = new ResizeObserver(place);
    for (const part of document.querySelectorAll('.clear-area, .words')) observer.observe(part);
    // A typeface that comes late changes the size of the words.
    document.fonts.addEventListener('loadingdone', place);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', place);
    };
  }, [pointer, things, model.controls.value, deviceInUse.value]);
  return (
    <div class="pointer" ref={element}>
      <p role="status">
        {pointer.text}
        {pointer.hint && <small>{pointer.hint}</small>}
      </p>
    </div>
  );
}

export function PointerBubble({ model }: { model: Model }): JSX.Element | null {
  const pointer = model.pointer.value;
  return pointer && <Bubble key={pointer.text} pointer={pointer} model={model} />;
}
