import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';

import { slicesText } from '../report/figures.ts';
import { slicesInRealTime } from '../verdict/ladder.ts';
import type { Wall } from '../wall/wall.ts';
import { relight, running, type Shown, verdict, wall } from './session.ts';

function captionFor(toasting: Wall | undefined, shown: Shown | undefined): string {
  if (toasting?.isBroken.value) return 'The toaster has lost its GPU.';
  if (!toasting?.slices.value) return running.value ? 'Warming up…' : 'The toaster is off.';
  const slices = toasting.slices.value;
  const live = `${slicesText(slices)}, ${toasting.isPaused.value ? 'paused' : 'live'} on ${toasting.isOnGpu ? 'your GPU' : 'the CPU mirror'}`;
  const rungs = shown?.report && shown.result.verdict?.rungs;
  if (!rungs || (slices === 1 && toasting.wanted > 1)) return live;
  const able = slicesInRealTime(rungs);
  if (able < slices) return `${live}, which cannot step it in real time`;
  if (able === slices) return `${live}: all that it steps in real time`;
  return `${live}, which has the pace for ${slicesText(able)}`;
}

/** The wall of slices, behind a toaster's glass. */
export function Toaster(): JSX.Element {
  const toasting = wall.value;
  useEffect(() => void relight(), [toasting, verdict.value, running.value]);
  return (
    <figure
      class="toaster"
      data-on={toasting !== undefined && !toasting.isPaused.value && !toasting.isBroken.value}
    >
      <div
        class="glass"
        role="img"
        aria-label="Slices of bread, toasting from cream through gold to black"
        ref={(glass) => {
          if (glass && glass.firstChild !== toasting?.canvas)
            glass.replaceChildren(...(toasting ? [toasting.canvas] : []));
        }}
      />
      <figcaption>
        <span>{captionFor(toasting, verdict.value)}</span>
        <button
          disabled={!toasting || toasting.isBroken.value}
          onClick={() => (toasting!.isPaused.value = !toasting!.isPaused.value)}
        >
          {toasting?.isPaused.value ? 'Toast' : 'Pause'}
        </button>
      </figcaption>
    </figure>
  );
}
