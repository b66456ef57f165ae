import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { clamp, lerp } from '../../engine/math/scalar.ts';
import { brief } from './format.ts';
import { cssColour, type Extent, paintValues, type Ramp } from '../../ui/ramps.ts';

const LEGEND_STOPS = 12;

/** The index of the texel being pointed at. Maps that share one point at the same place. */
export type Cursor = Signal<number | null>;

interface HeatMapProps {
  readonly label: string;
  /** A square, row by row from the bottom. NaN is left clear. */
  readonly values: Float64Array;
  readonly ramp: Ramp;
  readonly cursor?: Cursor;
}

function Crosshair({ cursor, side }: { cursor: Cursor; side: number }): JSX.Element | null {
  if (cursor.value === null) return null;
  const percent = (texel: number): string => `${(100 * (texel + 0.5)) / side}%`;
  const left = percent(cursor.value % side);
  return <i style={{ left, bottom: percent(Math.floor(cursor.value / side)) }} />;
}

export function HeatMap({ label, values, ramp, cursor }: HeatMapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = Math.sqrt(values.length);
  useLayoutEffect(() => paintValues(canvas.current!, values, ramp), [values, ramp]);

  function point({ clientX, clientY }: PointerEvent): void {
    const { left, bottom, width } = canvas.current!.getBoundingClientRect();
    const texel = (pixels: number): number =>
      clamp(Math.floor((side * pixels) / width), 0, side - 1);
    if (cursor) cursor.value = texel(bottom - clientY) * side + texel(clientX - left);
  }

  return (
    <div
      class="heat-map"
      onPointerMove={point}
      onPointerLeave={() => cursor && (cursor.value = null)}
    >
      <canvas ref={canvas} width={side} height={side} role="img" aria-label={label} />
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
