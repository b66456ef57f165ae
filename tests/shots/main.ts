// `npm run shots`: photographs the days and the menus, and holds every scene to its limits.
import { execSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';

import { complain, exitAfter, ExitCode } from '../../src/cli/exit.ts';
import { launchChrome } from '../support/browser.ts';
import { serveGame } from '../support/server.ts';
import { writeContactSheet } from './contact-sheet.ts';
import { shootLinkPreview } from './link-preview.ts';
import { type Options, readOptions, USAGE } from './options.ts';
import { Photographer, type Picture } from './photographer.ts';
import { isWithinLimits, SCENE_LIMITS } from './scene-cost.ts';

const DAYS_TO_A_SHEET = 4;

/** Gives what went wrong. */
async function shoot(browser: Browser, address: string, options: Options): Promise<string[]> {
  const photographer = new Photographer(browser, address, options);
  const faults: string[] = [];
  const writeSheets = async (name: string, pictures: readonly Picture[]): Promise<void> => {
    for (const size of options.sizes) {
      const path = join(options.out, `sheet-${name}-${size}.jpg`);
      const sized = pictures.filter((picture) => picture.size === size);
      await writeContactSheet(browser, sized, path);
      console.log(path);
    }
  };

  for (let first = 0; first < options.days.length; first += DAYS_TO_A_SHEET) {
    const days = options.days.slice(first, first + DAYS_TO_A_SHEET);
    const sheet: Picture[] = [];
    for (const day of days) {
      const { pictures, cost } = await photographer.day(day);
      const figures = `${day.name}: ${cost.drawCalls} draw calls, ${cost.triangles} triangles`;
      const limits = `${SCENE_LIMITS.drawCalls} and ${SCENE_LIMITS.triangles}`;
      console.log(figures);
      if (!isWithinLimits(cost)) faults.push(`${figures}; the limits are ${limits}`);
      sheet.push(...pictures);
    }
    await writeSheets(`days-${days.map(({ name }) => name.replace('day ', '')).join('-')}`, sheet);
  }
  if (options.menus) await writeSheets('menus', await photographer.menus());
  return [...faults, ...photographer.faults];
}

async function run(options: Options): Promise<ExitCode> {
  mkdirSync(options.out, { recursive: true });
  if (!options.url) execSync('npm run build', { stdio: ['ignore', 'ignore', 'inherit'] });
  const server = options.url ? undefined : await serveGame();
  process.once('exit', () => server?.stop());
  const browser = await launchChrome();
  try {
    const address = options.url ?? server!.address;
    if (options.preview) await shootLinkPreview(browser, address);
    const faults = options.preview ? [] : await shoot(browser, address, options);
    for (const fault of faults) complain(fault);
    return faults.length > 0 ? ExitCode.checkFailed : ExitCode.fine;
  } finally {
    await browser.close();
    server?.stop();
  }
}

void exitAfter(async () => {
  const options = readOptions(process.argv.slice(2));
  if (!options.help) return run(options);
  console.log(USAGE);
  return ExitCode.fine;
});
