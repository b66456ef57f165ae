// From values to colours.
import { FOODS } from '../content/catalogue.ts';
import { rampColour, type Rgb } from '../engine/math/ramp.ts';
import { lerp, progress } from '../engine/math/scalar.ts';

export type Ramp = (value: number) => Rgb;

export interface Extent {
  readonly low: number;
  readonly high: number;
}

const CHANNELS = 4;
const OPAQUE = 255;

/** Rises steadily in lightness, so it reads the same in grey and to the colour-blind. */
const EMBERS: readonly Rgb[] = [
  [22, 11, 57],
  [87, 16, 110],
  [147, 38, 103],
  [204, 66, 72],
  [243, 120, 25],
  [251, 186, 31],
  [252, 255, 164],
];
const LESS_TO_MORE: readonly Rgb[] = [
  [89, 194, 255],
  [38, 41, 51],
  [255, 143, 64],
];

function through(stops: readonly Rgb[], { low, high }: Extent): Ramp {
  return (value) => {
    const position = (high > low ? progress(value, low, high) : 0) * (stops.length - 1);
    const index = Math.min(Math.floor(position), stops.length - 2);
    const mix = (channel: 0 | 1 | 2): number =>
      lerp(stops[index]![channel], stops[index + 1]![channel], position - index);
    return [mix(0), mix(1), mix(2)];
  };
}

export function emberRamp(extent: Extent): Ramp {
  return through(EMBERS, extent);
}

/** Dark at zero, and as strong for a loss as for a gain. */
export function differenceRamp({ low, high }: Extent): Ramp {
  const reach = Math.max(-low, high) || 1;
  return through(LESS_TO_MORE, { low: -reach, high: reach });
}

export const TOAST_RAMP: Ramp = (browning) => rampColour(FOODS['white']!.ramp, browning);

/** Leaves out NaN. Zero to zero when there is nothing else. */
export function extentOf(...lists: readonly Float64Array[]): Extent {
  let low = Infinity;
  let high = -Infinity;
  for (const values of lists) {
    for (const value of values) {
      if (value < low) low = value;
      if (value > high) high = value;
    }
  }
  return low > high ? { low: 0, high: 0 } : { low, high };
}

/** `values` is a square, row by row from the bottom. NaN is left clear. */
export function paintValues(canvas: HTMLCanvasElement, values: Float64Array, ramp: Ramp): void {
  const side = Math.sqrt(values.length);
  const image = new ImageData(side, side);
  values.forEach((value, index) => {
    if (Number.isNaN(value)) return;
    const row = side - 1 - Math.floor(index / side);
    const first = (row * side + (index % side)) * CHANNELS;
    image.data.set(ramp(value), first);
    image.data[first + CHANNELS - 1] = OPAQUE;
  });
  canvas.getContext('2d')!.putImageData(image, 0, 0);
}

export function cssColour([red, green, blue]: Rgb): string {
  return `rgb(${red} ${green} ${blue})`;
}
