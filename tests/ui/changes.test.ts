import { expect, test } from 'vitest';

import { Changes } from '../../src/ui/changes.ts';

const aMoment = () => new Promise((resolve) => setTimeout(resolve));

test('changes are made in the order of asking, and one that fails stops no other', async () => {
  const changes = new Changes();
  const made = [];
  const outcomes = await Promise.allSettled([
    changes.make(() => aMoment().then(() => made.push('slow'))),
    changes.make(() => Promise.reject(new Error('offline'))),
    changes.make(async () => made.push('quick')),
  ]);
  expect(made).toEqual(['slow', 'quick']);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
});

test('jobs wait in order for a change that another change asks for, and afterwards run at once', async () => {
  const changes = new Changes();
  const done = [];
  void changes.make(async () => {
    await aMoment();
    void changes.make(() => aMoment().then(() => done.push('second change')));
  });
  await Promise.all(['send', 'step'].map(async (job) => changes.whenMade(() => done.push(job))));
  expect(done).toEqual(['second change', 'send', 'step']);
  expect(changes.whenMade(() => 'now')).toBe('now');
});
