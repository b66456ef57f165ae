import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Point } from '../engine/math/geometry.ts';
import type { Carrying } from '../game/carrying.ts';
import { Button } from './button.tsx';
import { deviceInUse } from './devices.ts';
import type { Intents } from './intents.ts';

const DIGITS = 9;

/** For a drag, whose pointer the canvas has captured, so that the strip hears nothing of it. */
export function optionAt(canvas: HTMLElement, { x, y }: Point): number | null {
  const { left, top } = canvas.getBoundingClientRect();
  const button = document.elementFromPoint(left + x, top + y)?.closest('[data-option]');
  return button ? Number(button.getAttribute('data-option')) : null;
}

/** Takes the action bar's place while something is picked up. It reaches slots that are out of shot. */
export function CarryStrip({
  carrying,
  rows,
  intents,
}: {
  carrying: Carrying;
  rows: number;
  intents: Intents;
}): JSX.Element {
  const { load, options, cursor, pointer } = carrying;
  const { carrier } = intents;
  const strip = useRef<HTMLDivElement>(null);
  // The focus follows the cursor, so that a screen reader says each option.
  useLayoutEffect(() => {
    if (!pointer) strip.current!.querySelector<HTMLElement>('.main')?.focus();
  }, [load, cursor, pointer]);
  const question = load ? `${load.label}: where to?` : 'Pick up what?';
  const columns = Math.ceil((options.length + 1) / rows);
  return (
    <div
      class="cells carry"
      role="group"
      aria-label={question}
      ref={strip}
      style={{ '--columns': columns }}
    >
      {options.map((option, index) => (
        <Button
          key={index}
          main={index === cursor}
          shortcut={!pointer && index < DIGITS ? String(index + 1) : ''}
          attributes={{
            'data-option': index,
            'data-refused': Boolean(option.refusal),
            'aria-description': option.refusal ?? option.warning,
            onFocus: () => carrier.point(index),
          }}
          onPress={() => carrier.choose(option)}
        >
          {option.label}
        </Button>
      ))}
      {!pointer && (
        <Button
          shortcut={deviceInUse.value === 'pad' ? '' : 'escape'}
          onPress={() => carrier.cancel()}
        >
          Leave it {deviceInUse.value === 'pad' && <kbd aria-hidden="true">B</kbd>}
        </Button>
      )}
    </div>
  );
}
