import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';

import { type SizeName, SIZES } from './options.ts';
import type { Picture } from './photographer.ts';

const SHEET_WIDTH_PIXELS = 1950;
/** A multiple of three, so that a day's pictures lie side by side. */
const COLUMNS: Readonly<Record<SizeName, number>> = { desktop: 3, phone: 6, sideways: 3 };
const JPEG_QUALITY = 88;

function figure({ title, size, path }: Picture): string {
  const source = `data:image/jpeg;base64,${readFileSync(path, 'base64')}`;
  const { width, height } = SIZES[size];
  return `<figure><img src="${source}" width="${width}" height="${height}">${title}</figure>`;
}

/** Lays out pictures of one size, with their titles, as a page, and photographs that. */
export async function writeContactSheet(
  browser: Browser,
  pictures: readonly Picture[],
  path: string,
): Promise<void> {
  const page = await browser.newPage({ viewport: { width: SHEET_WIDTH_PIXELS, height: 1 } });
  await page.setContent(`
    <style>
      body { margin: 6px; background: #222; color: #eee; font: 14px sans-serif }
      main { display: grid; grid-template-columns: repeat(${COLUMNS[pictures[0]!.size]}, 1fr); gap: 6px }
      figure { margin: 0 }
      img { display: block; width: 100%; height: auto }
    </style>
    <main>${pictures.map(figure).join('')}</main>`);
  await page.screenshot({ path, fullPage: true, quality: JPEG_QUALITY });
  await page.close();
}
