import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';

import type {} from '../../src/app/page-api.ts';
import { CLOSING_TICK } from '../../src/game/cook-run.ts';
import { keyMoment } from './key-moment.ts';
import { type Options, type SizeName, SIZES, type Subject } from './options.ts';
import { countDraws, type SceneCost } from './scene-cost.ts';

const JPEG_QUALITY = 90;
const PATIENCE_MS = 180_000;

export interface Picture {
  readonly title: string;
  readonly size: SizeName;
  readonly path: string;
}

export interface DayShots {
  readonly pictures: readonly Picture[];
  readonly cost: SceneCost;
}

/** Loads each day once, and resizes its page for every size. */
export class Photographer {
  /** Errors that a page has thrown or logged. */
  readonly faults: string[] = [];
  readonly #browser: Browser;
  readonly #address: string;
  readonly #options: Options;

  constructor(browser: Browser, address: string, options: Options) {
    this.#browser = browser;
    this.#address = address;
    this.#options = options;
  }

  async day({ name, day, file }: Subject): Promise<DayShots> {
    const { cook } = this.#options;
    const [page, keyTick] = await Promise.all([
      this.#open(`day=${file ? 1 : day.number}&cook=${cook}`),
      keyMoment(day, cook),
    ]);
    if (file) {
      await page.evaluate(drop, file);
      await page.getByText(day.title).first().waitFor();
      await page.evaluate(() => (window.heaviestFrame = { drawCalls: 0, triangles: 0 }));
    }
    const pictures: Picture[] = [];
    const moments = { start: 0, 'key moment': keyTick, verdict: CLOSING_TICK };
    for (const [moment, ticks] of Object.entries(moments)) {
      await page.evaluate((count) => window.toastsim.step(count), ticks);
      pictures.push(...(await this.#inEverySize(page, `${name} ${moment}`)));
    }
    const cost = await page.evaluate(() => window.heaviestFrame);
    await page.close();
    return { pictures, cost };
  }

  async menus(): Promise<Picture[]> {
    const page = await this.#open('day=1');
    await page.keyboard.press('Escape');
    const tabs = page.getByRole('navigation', { name: 'Pages' }).getByRole('button');
    await tabs.first().waitFor();
    const pictures: Picture[] = [];
    for (const tab of await tabs.all()) {
      await tab.click();
      const name = (await tab.innerText()).trim().toLowerCase();
      pictures.push(...(await this.#inEverySize(page, `menu ${name}`)));
    }
    await page.close();
    return pictures;
  }

  async #open(query: string): Promise<Page> {
    const page = await this.#browser.newPage({
      viewport: SIZES[this.#options.sizes[0]!],
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', ({ message }) => this.faults.push(`${query}: ${message}`));
    page.on('console', (message) => {
      if (message.type() === 'error') this.faults.push(`${query}: ${message.text()}`);
    });
    await page.addInitScript(countDraws);
    await page.goto(`${this.#address}?clock=manual&backend=cpu&${query}`);
    await page.waitForFunction(() => window.toastsim !== undefined);
    await page.evaluate(() => window.toastsim.ready);
    return page;
  }

  /** Starts at the size that the page has, which saves drawing it again. */
  async #inEverySize(page: Page, title: string): Promise<Picture[]> {
    const { sizes, out } = this.#options;
    const isCurrent = (size: SizeName): boolean => SIZES[size].width === page.viewportSize()?.width;
    const pictures: Picture[] = [];
    for (const size of new Set([...sizes.filter(isCurrent), ...sizes])) {
      if (!isCurrent(size)) {
        await page.setViewportSize(SIZES[size]);
        await page.evaluate(laidOut);
      }
      const path = join(out, `${title} ${size}.jpg`.replaceAll(' ', '-'));
      await page.screenshot({ path, quality: JPEG_QUALITY });
      pictures.push({ title, size, path });
    }
    return pictures;
  }
}

/** Runs in the page. */
function drop(text: string): void {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'day.json'));
  dispatchEvent(new DragEvent('drop', { dataTransfer }));
}

/** Runs in the page. The game hears of a new size after one frame's layout, and then redraws. */
async function laidOut(): Promise<void> {
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  await new Promise(requestAnimationFrame);
}
