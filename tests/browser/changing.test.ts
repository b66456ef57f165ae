// The kitchen ends up with what was last asked for, however long a download or a file takes.
import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { replayText } from '../../src/formats/replay.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { gameOpener, letGoOfFile } from '../support/game-page.ts';

const open = await gameOpener();
const UNSEEN = { unseen: true, withoutWebGpu: true };

/** In the page. A file is not read until its function in `window.reads` is called. */
function holdFiles() {
  const usual = Reflect.get(Blob.prototype, 'arrayBuffer');
  window.reads = [];
  Blob.prototype.arrayBuffer = function () {
    return new Promise((resolve) => window.reads.push(() => usual.call(this).then(resolve)));
  };
}

test('a program’s calls go to the cook that is on its way, in the order that they were made', async () => {
  const { replay } = await play(planFor(1, 5), 'careful', mirror());
  const [{ tick, hash }] = replay.checkpoints;
  const commands = replay.commands.filter((each) => each.tick === replay.commands[0].tick);
  const page = await open('day=3&clock=manual', { ...UNSEEN, initScript: holdFiles });

  await letGoOfFile(page, 'replay.json', replayText(replay));
  const watched = await page.evaluate((ticks) => {
    const answers = Promise.all([window.toastsim.step(ticks), window.toastsim.hash()]);
    void window.reads.pop()();
    return answers;
  }, tick);
  expect(watched[1]).toBe(hash);

  await letGoOfFile(page, 'day.json', JSON.stringify(planFor(1).day));
  await page.evaluate((given) => {
    for (const { command } of given) window.toastsim.send(command);
    void window.reads.pop()();
    return window.toastsim.step(60);
  }, commands);
  expect((await page.state()).tick).toBe(60);
  expect(await page.getByRole('button', { name: 'Lever down', disabled: false }).count()).toBe(1);
});

test('a day that is chosen while Show me is still downloading is the one that stays', async () => {
  const page = await open('day=1&clock=manual', UNSEEN);
  const press = (name) => page.getByRole('button', { name }).first().click();
  const held = new Promise((resolve) => void page.route('**/assets/stand-ins-*', resolve));
  for (const name of ['Menu', 'Show me', 'Menu', 'Free kitchen', 'Start cooking'])
    await press(name);
  await page.getByRole('button', { name: 'Call the judge' }).waitFor();
  await (await held).continue();
  await page.step(60);
  expect(await page.getByRole('button', { name: 'Call the judge' }).count()).toBe(1);
  expect(await page.getByRole('button', { name: 'My turn' }).count()).toBe(0);
});

test('of two dropped files the later one stays, whichever is read first', async () => {
  const page = await open('day=1&clock=manual', { ...UNSEEN, initScript: holdFiles });
  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    const titles = ['Earlier', 'Later'].map((title) => `${title} ${order.join('')}`);
    for (const title of titles)
      await letGoOfFile(page, 'day.json', JSON.stringify({ ...planFor(1).day, number: 0, title }));
    await page.evaluate(async (turns) => {
      const reads = window.reads.splice(0);
      for (const turn of turns) await reads[turn]();
      await window.toastsim.step(0);
    }, order);
    expect(await page.locator('.ticket h1').textContent()).toBe(titles[1]);
  }
});
