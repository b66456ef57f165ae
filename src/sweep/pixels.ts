import type { Rgb } from '../engine/math/ramp.ts';
import { GLYPH_COLUMNS, GLYPH_ROWS, hasDot } from './lettering.ts';

/** RGBA from the top left, as ImageData and PNG encoders take it. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

export const CHANNELS = 4;
const OPAQUE = 255;
const DOT_PIXELS = 2;
const CHARACTER_PIXELS = (GLYPH_COLUMNS + 1) * DOT_PIXELS;
export const TEXT_HEIGHT_PIXELS = GLYPH_ROWS * DOT_PIXELS;

export function paint({ width, data }: Pixels, x: number, y: number, colour: Rgb): void {
  const first = (y * width + x) * CHANNELS;
  data[first] = colour[0];
  data[first + 1] = colour[1];
  data[first + 2] = colour[2];
  data[first + 3] = OPAQUE;
}

export function blankPixels(width: number, height: number, colour: Rgb): Pixels {
  const pixels = { width, height, data: new Uint8ClampedArray(width * height * CHANNELS) };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) paint(pixels, x, y, colour);
  }
  return pixels;
}

export function textWidth(text: string): number {
  return text.length * CHARACTER_PIXELS;
}

export function letter(pixels: Pixels, text: string, left: number, top: number, ink: Rgb): void {
  for (let y = 0; y < TEXT_HEIGHT_PIXELS; y++) {
    for (let x = 0; x < textWidth(text); x++) {
      const character = text[Math.floor(x / CHARACTER_PIXELS)]!;
      const column = Math.floor((x % CHARACTER_PIXELS) / DOT_PIXELS);
      if (hasDot(character, column, Math.floor(y / DOT_PIXELS))) {
        paint(pixels, left + x, top + y, ink);
      }
    }
  }
}
