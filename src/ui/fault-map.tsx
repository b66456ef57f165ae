import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { InsideKind } from '../content/looks-hob.ts';
import { browningColour, insideColour, spreadColour } from '../foods/bread/looks.ts';
import { type Rgb } from '../engine/math/ramp.ts';
import { GRID_SIZE } from '../engine/fields/layout.ts';
import type { FaultMap } from '../scoring/finding.ts';
import { lerp } from '../engine/math/scalar.ts';

const TOO_LITTLE: Rgb = [28, 104, 196];
const TOO_MUCH: Rgb = [236, 50, 44];
const RIND_INK = '#6b2400';
const RIND_TEXELS = 6;
const HATCH_TEXELS = 10;
/** A fault this large or larger is inked at full strength. */
const FULL_INK_FAULT = 0.5;

const PALING = 0.75;
/** An egg's yolk is the middle third of its cells. */
const YOLK_SHARE = 1 / 3;

function strengthOf(fault: number): number {
  return Math.min(1, Math.abs(fault) / FULL_INK_FAULT);
}

/** Hatched one way for too little and the other for too much, so that colour is not all there is. */
function inkAt(fault: number, x: number, y: number): number {
  const diagonal = fault > 0 ? x + y : x + GRID_SIZE - y;
  const onLine = diagonal % HATCH_TEXELS < HATCH_TEXELS / 2;
  return onLine ? strengthOf(fault) : 0;
}

function foodColour({ food, browning, topping }: FaultMap, texel: number): Rgb {
  const bare = browningColour(food, browning[texel]!);
  return topping ? spreadColour(topping.kind, topping.thickness[texel]!, bare) : bare;
}

/** Bands from one face to the other, across the middle half of the picture. */
function paintSection(
  context: CanvasRenderingContext2D,
  food: InsideKind,
  peaks: readonly number[],
): void {
  const band = GRID_SIZE / 2 / peaks.length;
  peaks.forEach((kelvin, cell) => {
    const isWhite = food === 'egg' && Math.abs((cell + 0.5) / peaks.length - 0.5) > YOLK_SHARE / 2;
    context.fillStyle = `rgb(${insideColour(isWhite ? 'eggWhite' : food, kelvin).join(' ')})`;
    context.fillRect(0, GRID_SIZE / 4 + cell * band, GRID_SIZE, Math.ceil(band) + 1);
  });
}

export function paintFaultMap(context: CanvasRenderingContext2D, map: FaultMap): void {
  if (map.inside) return paintSection(context, map.food as InsideKind, map.inside);
  const image = new ImageData(GRID_SIZE, GRID_SIZE);
  map.fault.forEach((fault, texel) => {
    const onFood = !Number.isNaN(map.browning[texel]);
    if (!onFood && fault === 0) return;
    const x = texel % GRID_SIZE;
    const y = Math.floor(texel / GRID_SIZE);
    const ink = fault > 0 ? TOO_MUCH : TOO_LITTLE;
    const under = onFood ? foodColour(map, texel) : ink;
    // Paled between the lines, or blue on red would blur to purple.
    const paled = under.map((channel) => lerp(channel, 255, PALING * strengthOf(fault)));
    const colour = paled.map((channel, index) => lerp(channel, ink[index]!, inkAt(fault, x, y)));
    image.data.set([...colour, 255], ((GRID_SIZE - 1 - y) * GRID_SIZE + x) * 4);
  });
  context.putImageData(image, 0, 0);
  context.fillStyle = RIND_INK;
  for (const { x, y } of map.topping?.bits ?? []) {
    context.fillRect(
      x * GRID_SIZE - RIND_TEXELS / 2,
      (1 - y) * GRID_SIZE - RIND_TEXELS / 2,
      RIND_TEXELS,
      RIND_TEXELS,
    );
  }
}

export function FaultMapView({
  map,
  criterion,
}: {
  map: FaultMap;
  criterion: string;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paintFaultMap(canvas.current!.getContext('2d')!, map), [map]);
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
