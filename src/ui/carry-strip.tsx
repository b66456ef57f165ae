import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Point } from '../engine/math/geometry.ts';
import type { Carrying } from '../game/carrying.ts';
import { Button } from './button.tsx';
import { deviceInUse } from './devices.ts';
import type { Intents } from './intents.ts';
import { KeyCap } from './key-cap.tsx';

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
  intents,
}: {
  carrying: Carrying;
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
  return (
    <div class="actions carry" role="group" aria-label={question} ref={strip}>
      <p role="status">
        <span>{options[cursor ?? -1]?.refusal ?? question}</span>
      </p>
      {options.map((option, index) => (
        <button
          key={index}
          type="button"
          class={index === cursor ? 'main' : undefined}
          data-option={index}
          data-refused={Boolean(option.refusal)}
          aria-description={option.refusal ?? undefined}
          onClick={() => carrier.choose(option)}
          onFocus={() => carrier.point(index)}
          onMouseDown={(event) => event.preventDefault()}
        >
          {option.label}
          {!pointer && index < DIGITS && <KeyCap of={String(index + 1)} />}
        </button>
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
