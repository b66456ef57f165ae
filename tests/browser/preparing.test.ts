// The tools of the board, the grater, the juicer, the bowl and the pan, under a real pointer.
import { describe, expect, test } from 'vitest';

import { dropFile, gameOpener, spotsOn } from '../support/game-page.ts';
import { fingerOn } from '../support/hands.ts';
import { recipeDay } from '../support/recipes.ts';

const open = await gameOpener({ keepsPages: true });
const page = await open('day=1&seed=1&clock=manual&backend=cpu', { unseen: true, hasTouch: true });
const finger = await fingerOn(page);

const ACROSS = [
  [0, -0.95],
  [0, 0],
  [0, 0.95],
];
const LAP = [
  [0.4, 0],
  [0, 0.4],
  [-0.4, 0],
  [0, -0.4],
];
const ROUND = [...LAP, ...LAP, ...LAP];
const TICKS_A_MOVE = 8;

const after = (point) => async () => {
  await page.step(TICKS_A_MOVE);
  return point;
};

async function mouse(start, ...path) {
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  for (const next of path) await next().then(({ x, y }) => page.mouse.move(x, y));
  await page.mouse.up();
}

async function send(...commands) {
  for (const command of commands) {
    await page.evaluate((each) => window.toastsim.send(each), command);
    await page.step(90);
  }
}

const INTO_PAN = [{ type: 'hob.food', inside: true }];
const ADD = [{ type: 'bowl.add' }];

describe.each(Object.entries({ mouse, finger }))('by %s', (_, drag) => {
  test.each([
    ['chop', 'potato', 'item:', ACROSS, [], 'chop.size', /^4\d mm/],
    ['grate', 'cheddar', 'slot:grater.board', ROUND, [], 'shreds.cover', /^[1-9]/],
    ['juice', 'orange', 'reamer', ROUND, [], 'juice.amount', /^[1-9]/],
    ['whisk', 'egg', 'item:', ROUND, ADD, 'bowl.smooth', /^[1-9].*blended/],
    ['pour', 'thin_batter', 'slot:hob.pan', ROUND, INTO_PAN, 'pour.amount', /^[1-9]/],
  ])('a drag does %s', async (verb, food, hotspot, path, opening, key, done) => {
    const day = recipeDay({ a: food }, [{ do: verb, item: 'a' }], { variation: 0 });
    await dropFile(page, 'day.json', JSON.stringify(day));
    await page.step(90);
    await send(...opening);
    const on = await spotsOn(page, hotspot);
    const [start, ...rest] = path.map((place) => on(...place));
    await drag(start, ...rest.map(after));
    await page.step(240);
    await send({ type: 'carry', item: 'a', to: 'plate' }, { type: 'serve' });
    const { criteria } = (await page.state()).result;
    expect(criteria.find((each) => each.key === key).measured).toMatch(done);
  });
});
