import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { afterAll, expect, it } from 'vitest';

import { daysFor } from '../../bench/cooking.ts';
import { KERNEL_NAMES } from '../../src/engine/fields/ops.ts';
import { launchChrome } from '../support/browser.ts';

const server = createServer(sirv('dist/web')).listen(0, '127.0.0.1');
await once(server, 'listening');
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/bench/`;
const browser = await launchChrome();
afterAll(async () => {
  await browser.close();
  server.close();
});

it('says so where there is no WebGPU', async () => {
  const page = await browser.newPage();
  await page.addInitScript('delete Navigator.prototype.gpu');
  await page.goto(url);
  expect(await page.getByRole('alert').textContent()).toContain('no WebGPU adapter');
  expect(await page.getByRole('button').count()).toBe(0);
});

it('runs the suite with progress, plots it and gives the JSON', async () => {
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url);
  await page.getByRole('button', { name: 'Quick run' }).click();
  await page.getByRole('progressbar').waitFor();
  await page.getByRole('progressbar').waitFor({ state: 'detached', timeout: 0 });
  expect(await page.getByRole('alert').allTextContents()).toEqual([]);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download JSON' }).click(),
  ]);
  const report = JSON.parse(readFileSync(await download.path(), 'utf8')) as {
    adapter: string;
    software: boolean;
    kernels: { differing: number }[];
    days: { hashes: string[] }[];
  };
  expect(await page.locator('#adapter').textContent()).toBe(report.adapter);
  expect(await page.getByText('This is a software adapter').isVisible()).toBe(report.software);
  expect(report.kernels.map(({ differing }) => differing)).toEqual(
    KERNEL_NAMES.flatMap(() => [0, 0]),
  );
  expect(report.days.map(({ hashes }) => hashes.length)).toEqual(
    daysFor({ everyDay: false }).map(() => 1),
  );
  await expect
    .poll(() => page.locator('figure canvas').count())
    .toBeGreaterThan(KERNEL_NAMES.length);
  expect(errors).toEqual([]);
});
