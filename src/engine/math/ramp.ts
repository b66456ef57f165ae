import { lerp, progress } from './scalar.ts';

/** sRGB, each channel 0..255. */
export type Rgb = [r: number, g: number, b: number];

/** Colours by some value, in rising order of it. */
export type Ramp = readonly (readonly [value: number, colour: Rgb])[];

export function rampColour(ramp: Ramp, value: number): Rgb {
  const found = ramp.findIndex(([stop]) => stop > value);
  const upper = found === -1 ? ramp.length - 1 : Math.max(found, 1);
  const [[from, paler], [to, darker]] = [ramp[upper - 1]!, ramp[upper]!];
  const channel = (index: 0 | 1 | 2): number =>
    Math.round(lerp(paler[index], darker[index], progress(value, from, to)));
  return [channel(0), channel(1), channel(2)];
}
