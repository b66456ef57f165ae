import type { Size } from '../camera/framing.ts';
import type { StageOptions } from '../stage-types.ts';
import type { Detail } from './policy.ts';

/** The most pixels worth drawing. Past this, a dense screen is drawn below its own resolution. */
const PIXEL_BUDGET = { full: 2560 * 1600, light: 1440 * 900 } as const;
/** With 4× multisampling this is 16 samples to a CSS pixel. A phone's own 3 would be 36, and look the same. */
const MOST_RATIO = 2;
/** Slow frames never bring a CSS pixel below this many drawn ones, or browning could not be read. */
const LEAST_RATIO = 0.6;

/** The pixels to draw for a canvas of this size in CSS pixels. */
export function drawnSize(
  { width, height }: Size,
  pixelRatio: number,
  quality: StageOptions['quality'],
  { resolution }: Detail,
): Size {
  const finest = Math.min(
    pixelRatio,
    MOST_RATIO,
    Math.sqrt(PIXEL_BUDGET[quality] / (width * height)),
  );
  const ratio = Math.max(finest * resolution, Math.min(finest, LEAST_RATIO));
  const pixels = (css: number): number => Math.max(Math.round(css * ratio), 1);
  return { width: pixels(width), height: pixels(height) };
}
