import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { FOODS } from '../content/catalogue.ts';
import { rampColour, type Rgb } from '../engine/math/ramp.ts';
import { spreadColour } from '../recipe/coat-looks.ts';
import type { Food } from '../sim/items/food.ts';
import { GRID_SIZE } from '../engine/fields/layout.ts';
import type { FaultMap } from '../scoring/finding.ts';
import { lerp } from '../engine/math/scalar.ts';
import { cssColour } from './ramps.ts';

type Painter = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const TOO_LITTLE: Rgb = [28, 104, 196];
const TOO_MUCH: Rgb = [236, 50, 44];
const RIND_INK = '#6b2400';
const RIND_TEXELS = 6;
const HATCH_TEXELS = 10;
/** A fault this large or larger is inked at full strength. */
const FULL_INK_FAULT = 0.5;

const PALING = 0.75;
/** The part of a cross-section that has the colours of the inside, as a yolk does. */
const MIDDLE_SHARE = 1 / 3;

function strengthOf(fault: number): number {
  return Math.min(1, Math.abs(fault) / FULL_INK_FAULT);
}

/** Hatched one way for too little and the other for too much, so that colour is not all there is. */
function inkAt(fault: number, x: number, y: number): number {
  const diagonal = fault > 0 ? x + y : x + GRID_SIZE - y;
  const onLine = diagonal % HATCH_TEXELS < HATCH_TEXELS / 2;
  return onLine ? strengthOf(fault) : 0;
}

function foodColour({ food, browning, coats = [] }: FaultMap, texel: number): Rgb {
  return coats.reduce(
    (under, { kind, thickness }) => spreadColour(kind, thickness[texel]!, under),
    rampColour(FOODS[food]!.ramp, browning[texel]!),
  );
}

/** Bands from one face to the other, across the middle half of the picture. */
function paintSection(
  context: Painter,
  { insideRamp, outerRamp = insideRamp }: Food,
  peaks: readonly number[],
): void {
  const band = GRID_SIZE / 2 / peaks.length;
  peaks.forEach((kelvin, cell) => {
    const isOuter = Math.abs((cell + 0.5) / peaks.length - 0.5) > MIDDLE_SHARE / 2;
    context.fillStyle = cssColour(rampColour(isOuter ? outerRamp : insideRamp, kelvin));
    context.fillRect(0, GRID_SIZE / 4 + cell * band, GRID_SIZE, Math.ceil(band) + 1);
  });
}

export function paintFaultMap(context: Painter, map: FaultMap): void {
  if (map.inside) return paintSection(context, FOODS[map.food]!, map.inside);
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
  for (const { x, y } of map.bits ?? []) {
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
