// One page under the dev server, in a browser with no WebGPU. Each test goes on from the last.
import { afterAll, afterEach, expect, test } from 'vitest';

import { launchChrome } from '../support/browser.ts';
import { lineOf, replaced } from '../support/edited-shaders.ts';
import { devProject } from './dev-project.ts';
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
  await page.step(TICKS);
  expect(await page.hash()).toBe(asEdited);
  expect(await page.locator('.transport .badge', { hasText: 'altered' }).count()).toBe(0);
});
