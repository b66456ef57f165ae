import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { clamp, lerp } from '../../engine/math/scalar.ts';
import { brief } from './format.ts';
import { cssColour, type Extent, paintValues, type Ramp } from '../../ui/ramps.ts';

const LEGEND_STOPS = 12;
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};
const SHIFTED_STRIDE_TEXELS = 8;

/** The index of the texel being pointed at. Maps that share one point at the same place. */
export type Cursor = Signal<number | null>;

interface HeatMapProps {
  readonly label: string;
  /** A square, row by row from the bottom. NaN is left clear. */
  readonly values: Float64Array;
  readonly ramp: Ramp;
  readonly cursor?: Cursor;
  /** With this and a cursor, a texel can be picked by a click, or by the arrows and Enter. */
  readonly picked?: Cursor;
}

function Crosshair(props: { cursor: Cursor; side: number; kind?: string }): JSX.Element | null {
  const { cursor, side, kind } = props;
  if (cursor.value === null) return null;
  const percent = (texel: number): string => `${(100 * (texel + 0.5)) / side}%`;
  const left = percent(cursor.value % side);
  return <i class={kind} style={{ left, bottom: percent(Math.floor(cursor.value / side)) }} />;
}

export function HeatMap({ label, values, ramp, cursor, picked }: HeatMapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = Math.sqrt(values.length);
  useLayoutEffect(() => paintValues(canvas.current!, values, ramp), [values, ramp]);

  function texelAt(x: number, y: number): number {
    const [column, row] = [x, y].map((along) => clamp(Math.floor(along), 0, side - 1));
    return row! * side + column!;
  }

  function texelUnder({ clientX, clientY }: MouseEvent): number {
    const { left, bottom, width } = canvas.current!.getBoundingClientRect();
    return texelAt((side * (clientX - left)) / width, (side * (bottom - clientY)) / width);
  }

  function press(event: KeyboardEvent): void {
    const from = cursor!.value ?? picked!.value ?? texelAt(side / 2, side / 2);
    const [across, up] = ARROWS[event.key] ?? [];
    const stride = event.shiftKey ? SHIFTED_STRIDE_TEXELS : 1;
    if (across !== undefined) {
      cursor!.value = texelAt(
        (from % side) + across * stride,
        Math.floor(from / side) + up! * stride,
      );
    } else if (event.key === 'Enter' || event.key === ' ') picked!.value = from;
    else if (event.key === 'Escape') picked!.value = null;
    else return;
    event.preventDefault();
    // The game listens on the window, and has its own uses for these keys.
    event.stopPropagation();
  }

  const letGo = (): unknown => cursor && (cursor.value = null);
  const picking = picked && {
    role: 'application' as const,
    'aria-label': `Pick a texel of ${label} with the arrows and Enter`,
    tabIndex: 0,
    onClick: (event: MouseEvent) => (picked.value = texelUnder(event)),
    onKeyDown: press,
    onBlur: letGo,
  };

  return (
    <div
      class="heat-map"
      onPointerMove={(event) => cursor && (cursor.value = texelUnder(event))}
      onPointerLeave={letGo}
      {...picking}
    >
      <canvas ref={canvas} width={side} height={side} role="img" aria-label={label} />
      {picked && <Crosshair cursor={picked} side={side} kind="picked" />}
      {cursor && <Crosshair cursor={cursor} side={side} />}
    </div>
  );
}

export function Legend({ ramp, extent }: { ramp: Ramp; extent: Extent }): JSX.Element {
  const stops = Array.from({ length: LEGEND_STOPS + 1 }, (_, stop) =>
    cssColour(ramp(lerp(extent.low, extent.high, stop / LEGEND_STOPS))),
  );
  return (
    <div class="ramp-legend">
      <div style={{ background: `linear-gradient(to right, ${stops.join()})` }} />
      <span>{brief(extent.low)}</span>
      <span>{brief(extent.high)}</span>
    </div>
  );
}

/** The value under the cursor, or `idle` when there is none. */
export function Readout(props: {
  values: Float64Array;
  cursor: Cursor;
  idle?: string;
}): JSX.Element {
  const { values, cursor, idle } = props;
  const value = cursor.value === null ? undefined : values[cursor.value];
  if (value === undefined) return <output class="idle">{idle}</output>;
  return <output>{Number.isNaN(value) ? 'outside' : brief(value, 6)}</output>;
}
