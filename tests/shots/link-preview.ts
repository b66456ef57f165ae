// The picture that other sites show for a link to the game: a real verdict, and the name on a ticket.
import type { Browser } from 'playwright-core';

import type {} from '../../src/app/page-api.ts';
import { CLOSING_TICK } from '../../src/game/cook-run.ts';

const PATH = 'public/preview.jpg';
const SIZE = { width: 1200, height: 630 };
const JPEG_QUALITY = 84;
const BRUNCH = 'day=40&cook=careful';

const TICKET = `
  <div class="preview paper">
    <h1>TOASTSIM</h1>
    <p>Make toast.<br />Be judged.</p>
    <span class="stamp" data-grade="S">S</span>
  </div>`;

const STYLE = `
  .layout > :not(.view) { display: none }
  .clear-area { position: fixed; inset: 30px -30px -130px 420px }
  .preview { position: fixed; top: 165px; left: 44px; padding: 32px 34px 30px; rotate: -3deg }
  .preview h1 { color: var(--accent); font-size: 76px; letter-spacing: 0; line-height: 1 }
  .preview p { margin-top: 14px; color: var(--pen); font: 600 62px / 1 var(--hand) }
  .preview .stamp { position: absolute; right: 22px; bottom: 22px; font-size: 76px; animation: none }`;

export async function shootLinkPreview(browser: Browser, address: string): Promise<void> {
  const page = await browser.newPage({
    viewport: SIZE,
    // It is drawn larger and scaled down, for smoother edges.
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await page.goto(`${address}?clock=manual&backend=cpu&${BRUNCH}`);
  await page.waitForFunction(() => window.toastsim !== undefined);
  await page.addStyleTag({ content: STYLE });
  await page.evaluate((ticks) => window.toastsim.step(ticks), CLOSING_TICK);
  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), TICKET);
  await page.screenshot({ path: PATH, quality: JPEG_QUALITY, scale: 'css' });
  console.log(PATH);
}
