import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { progress } from '../../engine/math/scalar.ts';

export interface WipeSide {
  readonly label: string;
  readonly picture: HTMLCanvasElement;
}

const KEY_STEP_PERCENT = 2;

function Side({ name, label, picture }: WipeSide & { name: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current!.getContext('2d')!.drawImage(picture, 0, 0), [picture]);
  return (
    <div class={`wipe-${name}`}>
      <canvas
        ref={canvas}
        width={picture.width}
        height={picture.height}
        role="img"
        aria-label={`The plate ${name}`}
      />
      <span>{label}</span>
    </div>
  );
}

/** "Before" lies over "after" as far as a line, which any pointer drags and the slider's keys move. */
export function Wipe({ before, after }: Record<'before' | 'after', WipeSide>): JSX.Element {
  const percent = useSignal(50);
  const slider = useRef<HTMLInputElement>(null);

  function follow({ currentTarget, pointerId, clientX }: PointerEvent): void {
    const frame = currentTarget as Element;
    if (!frame.hasPointerCapture(pointerId)) return;
    const { left, right } = frame.getBoundingClientRect();
    percent.value = 100 * progress(clientX, left, right);
  }

  function grab(event: PointerEvent): void {
    if (event.button !== 0) return;
    // The press would take the focus from the slider again.
    event.preventDefault();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    slider.current!.focus({ preventScroll: true });
    follow(event);
  }

  return (
    <div
      class="wipe"
      style={{ '--wipe': `${percent.value}%` }}
      onPointerDown={grab}
      onPointerMove={follow}
    >
      <Side name="after" {...after} />
      <Side name="before" {...before} />
      <input
        ref={slider}
        type="range"
        aria-label="Wipe"
        aria-valuetext={`${Math.round(percent.value)}% before`}
        step={KEY_STEP_PERCENT}
        value={percent.value}
        onInput={(event) => (percent.value = event.currentTarget.valueAsNumber)}
      />
      <i />
    </div>
  );
}
