import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import type { Point } from '../engine/math/geometry.ts';
import { deviceInUse } from './devices.ts';
import type { Props } from './model.ts';

/** The room that a bubble needs: above its pin, to its left, and between it and the right edge. */
const ROOM_REMS = { above: 8.5, left: 5, beside: 17 };

/** It keeps off the ticket. Below is the last resort, as that is where the food usually is. */
function bubblePlace({ x, y }: Point): 'above' | 'beside' | 'below' {
  const remPixels = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const ticket = document.querySelector('.ticket')?.getBoundingClientRect();
  const ceiling = ticket && x - ROOM_REMS.left * remPixels < ticket.right ? ticket.bottom : 0;
  if (y - ceiling >= ROOM_REMS.above * remPixels) return 'above';
  return innerWidth - x >= ROOM_REMS.beside * remPixels ? 'beside' : 'below';
}

/** Clear of the other buttons and the captions. */
function aboveButton(action: string): Point | null {
  const { top = 0 } = document.querySelector('.dock')?.getBoundingClientRect() ?? {};
  const box = document.querySelector(`[data-action="${action}"]`)?.getBoundingClientRect();
  return box ? { x: box.left + box.width / 2, y: top } : null;
}

export function PointerBubble({ model, intents }: Props): JSX.Element | null {
  const pointer = model.pointer.value;
  const [byButton, setByButton] = useState<Point | null>(null);
  const button = pointer?.at ? undefined : pointer?.action;
  useLayoutEffect(
    () => setByButton(button ? aboveButton(button) : null),
    [button, model.controls.value, deviceInUse.value, model.cueCaption.value],
  );
  const at = pointer?.at ?? byButton;
  if (!pointer || !at) return null;
  const { text, hint, command } = pointer;
  return (
    <div
      class="pointer"
      data-place={bubblePlace(at)}
      key={text}
      style={{ '--x': `${at.x}px`, '--y': `${at.y}px` }}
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
