import { Ajv } from 'ajv';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

import { bin } from '../../package.json';
import { dayJsonSchema } from '../../src/cli/schema.ts';
import { DAYS } from '../../src/content/days.ts';
import { tidied } from '../../src/formats/day.ts';
import { fixture } from '../support/fixtures.ts';
import { scratchFolder } from '../support/scratch.ts';

const folder = scratchFolder();
const dayFile = join(folder, 'honey.json');
const fitsSchema = new Ajv({ strict: true }).compile(dayJsonSchema());
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function run(line) {
  const command = line.replace('npx toastsim', `"${process.execPath}" "${resolve(bin.toastsim)}"`);
  return spawnSync(command, { cwd: folder, shell: true, encoding: 'utf8' });
}

/** How a reader follows each kind of block. */
const FOLLOW = {
  sh(block) {
    for (const line of block.trim().split('\n'))
      expect(run(line), line).toMatchObject({ status: 0 });
  },
  diff(block) {
    for (const [, before, after] of block.matchAll(/^-(.*)\n\+(.*)$/gm)) {
      const lines = readFileSync(dayFile, 'utf8').split('\n');
      expect(
        lines.filter((line) => line === before),
        before,
      ).toHaveLength(1);
      writeFileSync(dayFile, lines.with(lines.indexOf(before), after).join('\n'));
    }
  },
  console(block) {
    for (const [, line, shown] of block.matchAll(/^\$ (.*)\n(.*)$/gm)) {
      const { status, stdout, stderr } = run(line);
      expect(stdout + stderr).toContain(shown);
      expect(status).toBe(shown.startsWith('toastsim:') ? 2 : 0);
      expect(fitsSchema(readJson(dayFile))).toBe(!stderr.includes('is not a known key'));
    }
  },
};

test('the steps of docs/own-days.md do what it says', () => {
  const blocks = [...readFileSync('docs/own-days.md', 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms)];
  for (const [, language, block] of blocks) FOLLOW[language](block);
  expect(readJson(join(folder, 'honey-cook.json')).day).toMatchObject({
    title: 'Brioche au miel 🍯',
    steps: [{ do: 'fry' }, { do: 'toast' }, { with: 'honey' }, { on: 'toast' }],
  });
  expect(readJson(join(folder, 'honey-cook.json')).day).not.toHaveProperty('$schema');
  expect(readJson(join(folder, 'day.schema.json'))).toEqual(dayJsonSchema());
});

const RELEASED = fixture('0.1.0/calendar.jsonl').trim().split('\n').map(JSON.parse);

test('the published schema takes every built-in day, in both versions', () => {
  const days = [...DAYS, ...DAYS.map(tidied), ...RELEASED];
  expect(days.filter((day) => !fitsSchema(day)).map(({ title }) => title)).toEqual([]);
});

test.each([
  { title: '' },
  { place: 'moon' },
  { weights: { 'toast.colour': -1 } },
  { items: { toast: 'cake' } },
  { items: { 'a.b': 'white' } },
  { steps: [{ do: 'toast', item: 'toast', browning: 5 }] },
  { steps: [{ do: 'toast', item: 'toast', with: 'jam' }] },
  { version: 1 },
])('the published schema refuses %j', (fault) => {
  expect(fitsSchema({ ...DAYS[0], ...fault })).toBe(false);
});

test.each([
  { weights: { 'toast.smell': 1 } },
  { toaster: { breads: ['white'], order: { bread: 'white', browning: 5 } } },
])('the published schema refuses %j in version 1', (fault) => {
  expect(fitsSchema({ ...RELEASED[0], ...fault })).toBe(false);
});
