import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { labWorkOf, readLabCook, readLabWork } from '../../src/formats/lab-work.ts';
import { pack } from '../../src/formats/link/link.ts';
import { labLinkTo, openLabLink } from '../../src/lab/keeping/lab-link.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

const PAGE = 'https://example.test/toast/?lab&day=4&cook=careful&backend=cpu';
const { replay } = await play(planFor(4), 'careful', mirror());
const { rules, day, seed, commands, ticks } = replay;
const cook = {
  rules,
  day,
  seed,
  commands,
  ticks,
  tuning: {},
  tick: 99,
  isPaused: false,
  isScripted: true,
};
const edit = (typed) => ({ saved: '// Old.\n', applied: '// Né <b>.\n', typed });
const work = labWorkOf({
  shaders: { 'include/fixed.wgsl': edit('') },
  tuning: { 'toaster.h': { saved: 12, value: 13 } },
});
const link = await labLinkTo({ edits: { value: work }, cook }, PAGE);

test('a lab link carries edits, drafts, tuning and the cook, paused', async () => {
  expect(link).toMatch(/^https:\/\/example\.test\/toast\/\?lab&cook=careful#lab=1\.[\w-]+$/);
  const opened = await openLabLink(link);
  expect(opened).toMatchObject(work);
  expect(readLabCook(opened.cook)).toEqual({ ...cook, isPaused: true });
  expect(await openLabLink(`${link.replaceAll('-', '%2D')}).`)).toEqual(opened);
});

test.each([
  ['is cut short', () => link.slice(0, -9), /cut short/],
  ['is newer', () => pack({ ...work, version: 2 }, '', '#lab='), /newer TOASTSIM/],
  [
    'names a path',
    () => pack({ ...work, shaders: { '../a.wgsl': edit('') } }, '', '#lab='),
    /name of a shader/,
  ],
  [
    'is too long',
    () => pack({ ...work, shaders: { 'a.wgsl': edit('\n'.repeat(3000)) } }, '', '#lab='),
    /limit/,
  ],
])('one that %s is refused with the cause', async (_, make, cause) => {
  await expect(openLabLink(await make())).rejects.toThrow(cause);
});

test('a link and kept work of version 1 open whole', async () => {
  const kept = readLabWork(readFileSync('tests/fixtures/lab-work-v1.json', 'utf8'), 'lab work');
  expect(await openLabLink(readFileSync('tests/fixtures/lab-link-v1.txt', 'utf8'))).toEqual(kept);
  expect(kept).toMatchObject(work);
  expect(readLabCook(kept.cook)).toMatchObject({ seed: 1, tick: 99, day: { number: 4 } });
});
