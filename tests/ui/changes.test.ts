import { expect, test } from 'vitest';

import { Changes } from '../../src/ui/changes.ts';

const aMoment = () => new Promise((resolve) => setTimeout(resolve));

test('a change may take the kitchen until a later one has', () => {
  const changes = new Changes();
  const [first, second, third] = [1, 2, 3].map(() => changes.nextClaim());
  expect([first(), second(), first(), second(), third(), second()]).toEqual([
    true,
    true,
    false,
    true,
    true,
    false,
  ]);
});

test('jobs wait for every change, failed or made, and keep their order', async () => {
  const changes = new Changes();
  const done = [];
  const failing = changes.follow(Promise.reject(new Error('offline')));
  const sent = changes.whenMade(() => done.push('send'));
  void changes.follow(aMoment().then(() => done.push('change')));
  const stepped = changes.whenMade(() => done.push('step'));
  await expect(failing).rejects.toThrow('offline');
  await Promise.all([sent, stepped]);
  void changes.whenMade(() => done.push('at once'));
  expect(done).toEqual(['change', 'send', 'step', 'at once']);
});
