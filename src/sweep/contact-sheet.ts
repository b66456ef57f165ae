// Every slice of a sweep at one pixel to a texel, with its axes and its mean browning.
import { FOODS } from '../content/catalogue.ts';
import { type Ramp, rampColour, type Rgb } from '../engine/math/ramp.ts';
import { GRID_SIZE } from '../engine/fields/layout.ts';
import {
  blankPixels,
  CHANNELS,
  letter,
  paint,
  type Pixels,
  TEXT_HEIGHT_PIXELS,
  textWidth,
} from './pixels.ts';
import type { SweepSpec } from './spec.ts';
import type { Sweep } from './sweep.ts';

const PAPER: Rgb = [251, 244, 228];
const INK: Rgb = [51, 38, 28];
const FAINT_INK: Rgb = [125, 106, 88];
const ACCENT: Rgb = [184, 67, 31];

const MARGIN_PIXELS = 24;
const GAP_PIXELS = 8;
const LINE_PIXELS = TEXT_HEIGHT_PIXELS + GAP_PIXELS;
const COLUMN_PIXELS = GRID_SIZE + GAP_PIXELS;
const ROW_PIXELS = GRID_SIZE + LINE_PIXELS;
const LABEL_DIGITS = 5;
/** Raw crumb is nearly the colour of the paper, so each slice is outlined in a crust. */
const CRUST_TEXELS = 2;
const CRUST_BROWNING = 0.7;

function label(value: number): string {
  return String(Number(value.toPrecision(LABEL_DIGITS)));
}

function title(spec: SweepSpec): string {
  const varied = [spec.x.name, spec.y?.name];
  const held = (['power', 'seconds'] as const).filter((name) => !varied.includes(name));
  const settings = held.map((name) => `${name} ${label(spec[name])}`);
  return [spec.bread, ...settings, `seed ${spec.seed}`].join(', ');
}

function isOffFood(face: Float32Array, x: number, y: number): boolean {
  const offGrid = Math.min(x, y) < 0 || Math.max(x, y) >= GRID_SIZE;
  return offGrid || Number.isNaN(face[y * GRID_SIZE + x]);
}

function isCrust(face: Float32Array, x: number, y: number): boolean {
  return (
    isOffFood(face, x - CRUST_TEXELS, y) ||
    isOffFood(face, x + CRUST_TEXELS, y) ||
    isOffFood(face, x, y - CRUST_TEXELS) ||
    isOffFood(face, x, y + CRUST_TEXELS)
  );
}

function drawFace(sheet: Pixels, face: Float32Array, ramp: Ramp, left: number, top: number): void {
  for (let y = 0; y < GRID_SIZE; y++) {
    for (let x = 0; x < GRID_SIZE; x++) {
      if (isOffFood(face, x, y)) continue;
      const browning = Math.max(face[y * GRID_SIZE + x]!, isCrust(face, x, y) ? CRUST_BROWNING : 0);
      paint(sheet, left + x, top + GRID_SIZE - 1 - y, rampColour(ramp, browning));
    }
  }
}

function letterCentred(sheet: Pixels, text: string, left: number, top: number, ink: Rgb): void {
  letter(sheet, text, left + (GRID_SIZE - textWidth(text)) / 2, top, ink);
}

export function contactSheet({ spec, rows }: Sweep): Pixels {
  const headings = [title(spec), `→ ${spec.x.name}`, ...(spec.y ? [`↓ ${spec.y.name}`] : [])];
  const columnLabels = spec.x.values.map(label);
  const rowLabels = spec.y?.values.map(label) ?? [''];
  const gridLeft = MARGIN_PIXELS + Math.max(...rowLabels.map(textWidth)) + GAP_PIXELS;
  const gridTop = MARGIN_PIXELS + (headings.length + 1) * LINE_PIXELS + GAP_PIXELS;
  const gridRight = gridLeft + columnLabels.length * COLUMN_PIXELS;
  const right = Math.max(gridRight, ...headings.map((text) => MARGIN_PIXELS + textWidth(text)));
  const bottom = gridTop + rowLabels.length * ROW_PIXELS;
  const sheet = blankPixels(right + MARGIN_PIXELS, bottom + MARGIN_PIXELS, PAPER);

  headings.forEach((text, line) => {
    letter(sheet, text, MARGIN_PIXELS, MARGIN_PIXELS + line * LINE_PIXELS, line ? ACCENT : INK);
  });
  columnLabels.forEach((text, column) => {
    letterCentred(sheet, text, gridLeft + column * COLUMN_PIXELS, gridTop - LINE_PIXELS, ACCENT);
  });
  rowLabels.forEach((text, row) => {
    const top = gridTop + row * ROW_PIXELS + (GRID_SIZE - TEXT_HEIGHT_PIXELS) / 2;
    letter(sheet, text, gridLeft - GAP_PIXELS - textWidth(text), top, ACCENT);
  });
  rows.forEach(({ face, browning }, index) => {
    const left = gridLeft + (index % columnLabels.length) * COLUMN_PIXELS;
    const top = gridTop + Math.floor(index / columnLabels.length) * ROW_PIXELS;
    drawFace(sheet, face, FOODS[spec.bread]!.ramp, left, top);
    letterCentred(sheet, browning.mean.toFixed(2), left, top + GRID_SIZE, FAINT_INK);
  });
  return sheet;
}

/** It is known by its margin of this very paper, above a heading in this very ink. */
export function isContactSheet({
  width,
  data,
}: Pick<Pixels, 'width'> & { data: ArrayLike<number> }): boolean {
  const margin = MARGIN_PIXELS * width;
  const top = Array.from({ length: margin + LINE_PIXELS * width }, (_, pixel) => pixel);
  const isOf = (colour: Rgb, pixel: number): boolean =>
    colour.every((level, channel) => data[CHANNELS * pixel + channel] === level);
  return (
    top.every((pixel) => isOf(PAPER, pixel) || (pixel >= margin && isOf(INK, pixel))) &&
    top.some((pixel) => isOf(INK, pixel))
  );
}
