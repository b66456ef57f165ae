import type { Insets } from '../render/stage-types.ts';

/** In shares of the largest square that fits. */
export interface Crop {
  readonly side: number;
  /** How far its middle is above the square's. */
  readonly rise: number;
}

export const WHOLE: Crop = { side: 1, rise: 0 };

/**
 * A square from the middle of what the interface leaves clear. A canvas holds its picture only
 * until the page is next painted, so this must follow a draw at once.
 */
export function photograph(
  canvas: HTMLCanvasElement,
  { top, right, bottom, left }: Insets,
  pixels: number,
  crop: Crop,
): HTMLCanvasElement {
  const width = canvas.clientWidth - left - right;
  const height = canvas.clientHeight - top - bottom;
  const largest = Math.min(width, height);
  const side = largest * crop.side;
  const density = canvas.width / canvas.clientWidth;
  const picture = Object.assign(document.createElement('canvas'), {
    width: pixels,
    height: pixels,
  });
  const context = picture.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  const x = (left + (width - side) / 2) * density;
  const y = (top + (height - side) / 2 - largest * crop.rise) * density;
  context.drawImage(canvas, x, y, side * density, side * density, 0, 0, pixels, pixels);
  return picture;
}
