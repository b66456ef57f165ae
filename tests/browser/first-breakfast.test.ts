import { describe, expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { mirror } from '../support/backends.ts';
import { toastsim } from '../support/cli.ts';
import { planFor } from '../support/cooking.ts';
import { clickPrompted, gameOpener, lightnessAt, spotsOn } from '../support/game-page.ts';

const open = await gameOpener();

describe.each([
  {
    name: 'WebGPU',
    query: '&backend=gpu',
    withoutWebGpu: false,
    backend: 'gpu',
    engine: /WebGPU compute on .*on the same device/,
  },
  {
    name: 'a browser with no WebGPU',
    query: '',
    withoutWebGpu: true,
    backend: 'cpu',
    engine: /CPU mirror.*WebGL2.*has no WebGPU/,
  },
])('on $name', ({ query, withoutWebGpu, backend, engine }) => {
  test('day 1 is played by pointer and keys, the slice darkens, and the recording verifies in Node', async () => {
    const page = await open(`day=1&seed=7&clock=manual${query}`, { withoutWebGpu });
    await clickPrompted(page, 'Take the white bread');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowLeft');
    await page.step(60);
    await page.getByText('Heat 7').waitFor();
    await clickPrompted(page, 'Press the lever');

    const lightness = [];
    for (const ticks of [250, 250, 250]) {
      await page.step(ticks);
      lightness.push(await lightnessAt(page, (await spotsOn(page, 'item:'))()));
    }
    expect(lightness[1]).toBeLessThan(lightness[0] - 8);
    expect(lightness[2]).toBeLessThan(lightness[1] - 15);
    await page.getByText('[A rich, golden smell]').waitFor();

    await page.keyboard.press('Space');
    await page.step(90);
    expect((await page.state()).result).toBeNull();
    await clickPrompted(page, 'Ring the bell');
    await page.step(1000);
    const state = await page.state();
    expect(state).toMatchObject({ backend, tick: 901, result: { day: 1, seed: 7, grade: 'S' } });
    expect(await page.evaluate(() => window.toastsim.hash())).toBe(state.result.hash);
    await page.getByRole('img', { name: 'Grade S' }).waitFor();
    await page.getByText(state.result.lines[0]).waitFor();

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Save replay' }).click(),
    ]);
    const verified = toastsim('verify', await download.path(), '--json');
    expect([verified.status, verified.json()]).toEqual([0, { ...state.result, backend: 'cpu' }]);

    await page.keyboard.press('n');
    await page.getByRole('heading', { name: 'Day 2' }).waitFor();
    expect(await page.state()).toMatchObject({ tick: 0, result: null });
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Settings' }).click();
    expect(await page.getByRole('dialog').textContent()).toMatch(engine);
  });
});

test('a scripted cook in the page gives the mirror’s hash, and a retry hears other lines', async () => {
  const page = await open('day=3&seed=7&cook=careless&clock=manual');
  await page.step(1e6);
  const first = await page.state();
  // On whichever backend the page has chosen for this machine.
  expect(first.result.hash).toBe((await play(planFor(3, 7), 'careless', mirror())).result.hash);
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.step(1e6);
  const second = (await page.state()).result;
  expect(second.seed).toBe(8);
  // It has earned nothing.
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(second.lines.filter((line) => first.result.lines.includes(line))).toEqual([]);
});

test('the real clock runs the kitchen, and the menu pauses it', async () => {
  const page = await open('', { viewport: { width: 360, height: 640 }, hasTouch: true });
  await page.getByRole('button', { name: 'White' }).tap();
  await page.getByRole('button', { name: 'Lever down' }).tap();
  await page.getByText('[Steam hisses]').waitFor();
  await page.getByRole('button', { name: 'Menu' }).tap();
  const { tick } = await page.state();
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  expect(tick).toBeGreaterThan(60);
  expect((await page.state()).tick).toBe(tick);
});

test('wrong parameters get a message, as text, and a way into the game', async () => {
  const page = await open('day=99&seed=<b>x</b>&backend=tpu&dya=2&clock=manual');
  const message = await page.getByRole('alert').textContent();
  for (const part of [
    'no day 99',
    '"seed" must be number, not "<b>x</b>"',
    '"backend" must be',
    'no parameter "dya"',
  ])
    expect(message).toContain(part);
  await page.getByRole('button', { name: 'Play day 1' }).click();
  await clickPrompted(page, 'Take the white bread');
  await page.step(60);
  await page.getByText('Press the lever').waitFor();
  await expect(
    page.evaluate(() => window.toastsim.send({ type: 'toaster.dial', level: 12 })),
  ).rejects.toThrow('level must be <=10');
  await expect(page.step(-1)).rejects.toThrow('ticks must be >=0');
});
