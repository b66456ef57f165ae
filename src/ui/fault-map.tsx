import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { browningColour, type Rgb } from '../content/looks.ts';
import { GRID_SIZE } from '../fields/layout.ts';
import type { FaultMap } from '../judge/finding.ts';
import { lerp } from '../math/scalar.ts';

const TOO_LITTLE: Rgb = [28, 104, 196];
const TOO_MUCH: Rgb = [236, 50, 44];
const HATCH_TEXELS = 10;
/** A fault this large or larger is inked at full strength. */
const FULL_INK_FAULT = 0.5;

/** Hatched one way for too little and the other for too much, so that colour is not all there is. */
function inkAt(fault: number, x: number, y: number): number {
  const diagonal = fault > 0 ? x + y : x + GRID_SIZE - y;
  const onLine = diagonal % HATCH_TEXELS < HATCH_TEXELS / 2;
  return onLine ? Math.min(1, Math.abs(fault) / FULL_INK_FAULT) : 0;
}

function paint({ food, browning, fault }: FaultMap): ImageData {
  const image = new ImageData(GRID_SIZE, GRID_SIZE);
  browning.forEach((shade, texel) => {
    if (Number.isNaN(shade)) return;
    const x = texel % GRID_SIZE;
    const y = Math.floor(texel / GRID_SIZE);
    const ink = fault[texel]! > 0 ? TOO_MUCH : TOO_LITTLE;
    const strength = inkAt(fault[texel]!, x, y);
    const colour = browningColour(food, shade).map((channel, index) =>
      lerp(channel, ink[index]!, strength),
    );
    image.data.set([...colour, 255], ((GRID_SIZE - 1 - y) * GRID_SIZE + x) * 4);
  });
  return image;
}

export function FaultMapView({
  map,
  criterion,
}: {
  map: FaultMap;
  criterion: string;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.putImageData(paint(map), 0, 0), [map]);
  return (
    <figure>
      <canvas
        ref={canvas}
        width={GRID_SIZE}
        height={GRID_SIZE}
        role="img"
        aria-label={`${criterion}: a map of the ${map.label.toLowerCase()}`}
      />
      <figcaption>{map.label}</figcaption>
    </figure>
  );
}
