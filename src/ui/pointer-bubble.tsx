import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import type { Point } from '../engine/math/geometry.ts';
import { deviceInUse } from './devices.ts';
import type { Props } from './model.ts';

/** The room that a bubble needs: above its pin, to its left, and between it and the right edge. */
const ROOM_REMS = { above: 8.5, left: 5, beside: 17 };

/** A bubble clears a dial's numbers by this share of the page's shorter side. */
const DIAL_RISE = 0.06;
const PIN_PIXELS = 8;
const STEM_PIXELS = 32;
const CARDS = '.ticket, .free-card';

/** `rise` is how much further than usual the words stand above it. */
interface Pin extends Point {
  readonly rise: number;
}

/** It keeps off the ticket. Below is the last resort, as that is where the food usually is. */
function bubblePlace({ x, y, rise }: Pin, target?: Point | null): 'above' | 'beside' | 'below' {
  if (target && target.y < y) return 'below';
  const remPixels = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const ticket = document.querySelector(CARDS)?.getBoundingClientRect();
  const ceiling = ticket && x - ROOM_REMS.left * remPixels < ticket.right ? ticket.bottom : 0;
  if (y - rise - ceiling >= ROOM_REMS.above * remPixels) return 'above';
  return innerWidth - x >= ROOM_REMS.beside * remPixels ? 'beside' : 'below';
}

function isCovered({ x, y }: Point): boolean {
  return [...document.querySelectorAll(`${CARDS}, .actions > *`)].some((cover) => {
    const { left, right, top, bottom } = cover.getBoundingClientRect();
    return x > left - PIN_PIXELS && x < right + PIN_PIXELS && y > top && y < bottom + PIN_PIXELS;
  });
}

/** On the button's edge, with the words clear of the other buttons and the captions. */
function onButton(action?: string): Pin | null {
  const { top = 0 } = document.querySelector('.dock')?.getBoundingClientRect() ?? {};
  const box = document.querySelector(`[data-action="${action}"]`)?.getBoundingClientRect();
  if (!box) return null;
  const rise = Math.max(box.top - top - STEM_PIXELS, 0);
  return { x: box.left + box.width / 2, y: box.top + 2, rise };
}

export function PointerBubble({ model, intents }: Props): JSX.Element | null {
  const pointer = model.pointer.value;
  const [byButton, setByButton] = useState<Pin | null>(null);
  // The bar and the captions may be drawn after this is, in the same turn.
  useLayoutEffect(() => {
    queueMicrotask(() =>
      setByButton(pointer?.at && !isCovered(pointer.at) ? null : onButton(pointer?.action)),
    );
  }, [
    pointer,
    model.controls.value,
    deviceInUse.value,
    model.cueCaption.value,
    model.eventCaption.value,
  ]);
  const rise = pointer?.isOnDial ? DIAL_RISE * Math.min(innerWidth, innerHeight) : 0;
  const at = byButton ?? (pointer?.at && { ...pointer.at, rise });
  if (!pointer || !at) return null;
  const { text, hint, command } = pointer;
  return (
    <div
      class="pointer"
      data-place={byButton ? 'button' : bubblePlace(at, pointer.target)}
      key={text}
      style={{ '--x': `${at.x}px`, '--y': `${at.y}px`, '--rise': `${at.rise}px` }}
    >
      <p
        role="status"
        class={command && 'pressable'}
        onPointerDown={({ button }) => command && button === 0 && intents.send(command)}
      >
        {text}
        {hint && <small>{hint}</small>}
      </p>
    </div>
  );
}
