// One page under the dev server, in a browser with no WebGPU. Each test goes on from the last.
import { afterAll, afterEach, expect, test } from 'vitest';

import { launchChrome } from '../support/browser.ts';
import { lineOf, replaced } from '../support/edited-shaders.ts';
import { devProject } from './dev-project.ts';
import {
  BREAD_COLOURS,
  BREAD_MATERIAL,
  looksSwapped,
  magentaShare,
  magentaTable,
} from './hot-reload-pictures.ts';
import {
  browning,
  comparedBrowning,
  COOK_SHADER,
  INCLUDE,
  neverBrowns,
  openUnderDevServer,
  OUTSIDE_SUBSET,
  press,
  swapDone,
  sweptBrowning,
  tab,
  withStatement,
} from './lab-page.ts';

const TICKS = 360;

const project = await devProject();
const browser = await launchChrome();
afterAll(() => browser.close());
const faults = [];
const page = await openUnderDevServer(browser, project, { withoutWebGpu: true, faults });
await page.opened();

function expectNoFaults() {
  expect(faults.splice(0)).toEqual([]);
}
afterEach(expectNoFaults);

/** Saves the cook's shader with a fault in it, and gives a pattern for the complaint. */
function saveFault(edit, words, reason) {
  project.save(COOK_SHADER, edit);
  const line = lineOf(edit(project.original(COOK_SHADER)), words);
  return new RegExp(`shaders/cook\\.wgsl:${line}\\D.*${reason}`);
}
const saveOutsideSubset = () =>
  saveFault(withStatement(OUTSIDE_SUBSET), OUTSIDE_SUBSET, 'float.*outside the subset');

test('a saved shader is cooked with, compared and swept, and a refused one changes nothing', async () => {
  expect((await page.state()).backend).toBe('cpu');
  await page.step(TICKS - 60);
  const [hashBefore, browningBefore] = [await page.hash(), await browning(page)];
  expect(browningBefore).toBeGreaterThan(0);

  project.save(COOK_SHADER, neverBrowns);
  await swapDone(page, 1);
  expect(await page.hash()).toBe(hashBefore);

  const complaint = saveOutsideSubset();
  expect(await page.locator('#game .lab-problems').textContent()).toMatch(complaint);
  await page.step(60);
  expect(await browning(page)).toBe(browningBefore);

  const { before, after } = await comparedBrowning(page);
  expect(before).toBeGreaterThan(browningBefore);
  expect(after).toBe(0);
  expect(new Set(await sweptBrowning(page))).toEqual(new Set([0]));
});

test('a page reloaded on a broken shader says where, and once mended cooks as it was edited', async () => {
  const recook = async () => {
    await press(page, 'Recook to here');
    await page.getByRole('button', { name: 'Recook to here' }).waitFor({ state: 'detached' });
    return page.hash();
  };
  project.save(COOK_SHADER);
  await swapDone(page, 2);
  const asShipped = await recook();
  project.save(INCLUDE, (text) => replaced(text, 'return amount >> 9u', 'return amount >> 10u'));
  await swapDone(page, 3);
  const asEdited = await recook();
  expect(asEdited).not.toBe(asShipped);

  const outsideSubset = saveOutsideSubset();
  await page.locator('#game .lab-problems').waitFor();
  await page.reload();
  const overlay = page.locator('vite-error-overlay .message-body');
  await overlay.filter({ hasText: outsideSubset }).waitFor();
  // From here the page has no lab, so each save reloads it.
  const withSalt = (text) => replaced(text, 'struct Job {', 'struct Job { salt: u32,');
  await overlay.filter({ hasText: saveFault(withSalt, 'salt', 'no value for Job.salt') }).waitFor();

  project.save(COOK_SHADER);
  await page.opened();
  expect(await page.hash()).toBe(asEdited);
  expect(await page.locator('.transport .badge', { hasText: 'altered' }).count()).toBe(0);
});

test('a saved colour table is drawn at once, and looks that throw later give way to it', async () => {
  page.on('request', (request) => request.isNavigationRequest() && faults.push('it was reloaded'));
  const hash = await page.hash();
  project.save(BREAD_COLOURS, magentaTable);
  await looksSwapped(page, 1);
  expect(await magentaShare(page.locator('#stage'))).toBeGreaterThan(0.03);
  expect(await page.hash()).toBe(hash);
  expect(await page.locator('.transport .badge', { hasText: 'altered' }).count()).toBe(0);

  const view = 'src/stations/toaster/present/view/station.ts';
  const shot = 'return toasterShot(';
  const late = `if (frame.kitchen.tick > ${TICKS}) throw new Error('too late');`;
  project.save(view, (text) => replaced(text, shot, late + shot));
  await looksSwapped(page, 2);
  await page.step(1);
  expect(await page.locator('#game .lab-problems').textContent()).toContain(
    `${view}:${lineOf(project.original(view), shot)}too late`,
  );
  await page.locator('[data-looks="1"]').waitFor();
});

test('a saved thermal material cooks again, and Compare wipes between the two plates', async () => {
  const hash = await page.hash();
  project.save('src/heat/materials.ts', (text) =>
    replaced(text, /(bread: \{\s+density:) \d+/g, '$1 650'),
  );
  await page.locator('.transport .badge', { hasText: 'altered tuning' }).waitFor();
  const edited = await page.hash();
  expect(edited).not.toBe(hash);

  await tab(page, 'Compare');
  await press(page, 'Cook it again');
  const panel = page.getByRole('tabpanel', { name: 'Compare' });
  const wipe = panel.locator('.wipe');
  await wipe.waitFor();
  expect(await panel.textContent()).toContain('the page loaded, and after with looks 1');
  expect(await panel.locator('.card').count()).toBe(0);
  const middles = await panel.locator('[data-figure="middle"] td').allTextContents();
  expect(Number(middles[0])).toBeGreaterThan(Number(middles[1]));
  expect(await magentaShare(wipe, 0, 0.49)).toBe(0);
  expect(await magentaShare(wipe, 0.5, 1)).toBeGreaterThan(0.05);

  const slider = page.getByRole('slider', { name: 'Wipe' });
  const { x, y, width } = await wipe.boundingBox();
  const at = (share) => ({ x: x + share * width, y: y + 100 });
  await wipe.dragTo(wipe, { targetPosition: { x: 0.2 * width, y: 100 } });
  expect(await slider.inputValue()).toBe('20');
  const devTools = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of [
    ['touchStart', at(0.2)],
    ['touchMove', at(0.8)],
    ['touchEnd'],
  ])
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await expect.poll(() => slider.inputValue()).toBe('80');
  await page.keyboard.press('End');
  expect(await magentaShare(wipe)).toBe(0);

  await press(page, 'Finish the script');
  await page.getByRole('region', { name: 'Before' }).waitFor();
  expect([await page.hash(), (await page.state()).tick]).toEqual([edited, TICKS + 1]);
});

test('sliders are written to their files, and the cook outlasts a save that reloads the page', async () => {
  await tab(page, 'Tuning');
  await page.getByLabel('emit.LIP_STEEPNESS', { exact: true }).fill('2');
  await page.getByLabel('cooking.dryingRate', { exact: true }).fill('0.05');
  await page.keyboard.press('Enter');
  await press(page, 'Write to files');
  await page.getByText('Wrote shaders/emit.wgsl, src/sim/tuning.ts.').waitFor();
  await page.getByText('Nothing changed').waitFor();
  const hash = await page.hash();

  const reloaded = page.waitForEvent('load');
  project.save('src/sim/kitchen.ts', (text) => `${text}// Saved.\n`);
  await reloaded;
  await page.opened();
  expect(faults.splice(0)).toEqual(['it was reloaded']);
  expect([await page.hash(), (await page.state()).tick]).toEqual([hash, TICKS + 1]);
  expect(await page.getByLabel('emit.LIP_STEEPNESS', { exact: true }).inputValue()).toBe('2');
  await page.getByText('Nothing changed').waitFor();
});

test('a page that was reloaded on a broken material comes back when that is mended', async () => {
  const hash = await page.hash();
  project.save(BREAD_MATERIAL, (text) => `${text}const = ;`);
  await page.locator('#game .lab-problems').waitFor();
  await page.reload();
  await page.locator('vite-error-overlay').waitFor();
  const reloaded = page.waitForEvent('load');
  project.save(BREAD_MATERIAL);
  await reloaded;
  await page.opened();
  faults.length = 0;
  expect(await page.hash()).toBe(hash);
});
