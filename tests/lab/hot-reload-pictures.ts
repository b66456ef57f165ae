// What a test sees of a page whose looks are being swapped.
import { PNG } from 'pngjs';

import { replaced } from '../support/edited-shaders.ts';

export const BREAD_MATERIAL = 'src/foods/bread/present/bread-material.ts';
export const BREAD_COLOURS = 'src/foods/bread/looks.ts';

export const withRamp = (code) => (text) => replaced(text, 'ramp(browning);', `${code};`);
/** Nothing in the kitchen is this colour. */
export const magentaCrumb = withRamp('ramp(browning).mul(vec3(1, 0, 1))');
export const magentaTable = (text) =>
  replaced(text, '[tinted(0), tinted(1), tinted(2)]', '[240, 0, 240]');

/** Of an element as it is on the screen, between two shares of its width. */
export async function magentaShare(element, from = 0, to = 1) {
  const { width, height, data } = PNG.sync.read(await element.screenshot());
  let count = 0;
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [red, green, blue] = data.subarray(4 * pixel);
    const across = (pixel % width) / width;
    if (across >= from && across < to && Math.min(red, blue) > green + 60) count++;
  }
  return count / (width * height);
}

/** Waits for a swap of looks, and gives the time that the lab says it took. */
export async function looksSwapped(page, number) {
  return Number(await page.locator(`[data-looks="${number}"]`).getAttribute('data-latency-ms'));
}
