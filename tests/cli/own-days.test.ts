import { Ajv } from 'ajv';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

import { bin } from '../../package.json';
import { dayJsonSchema } from '../../src/cli/schema.ts';
import { DAYS } from '../../src/content/days.ts';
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
      expect(fitsSchema(readJson(dayFile))).toBe(status === 0);
    }
  },
};

test('the steps of docs/own-days.md do what it says', () => {
  const blocks = [...readFileSync('docs/own-days.md', 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms)];
  for (const [, language, block] of blocks) FOLLOW[language](block);
  expect(readJson(join(folder, 'honey-cook.json')).day).toMatchObject({
    title: 'Brioche au miel 🍯',
    knife: { order: { spread: 'honey' } },
  });
  expect(readJson(join(folder, 'honey-cook.json')).day).not.toHaveProperty('$schema');
  expect(readJson(join(folder, 'day.schema.json'))).toEqual(dayJsonSchema());
});

test('the published schema takes every built-in day', () => {
  expect(DAYS.filter((day) => !fitsSchema(day)).map(({ title }) => title)).toEqual([]);
});

test.each([
  { title: '' },
  { place: 'moon' },
  { weights: { 'toast.smell': 1 } },
  { weights: { 'toast.colour': -1 } },
  { toaster: { breads: ['white'], order: { bread: 'white', browning: 5 } } },
])('the published schema refuses %j', (fault) => {
  expect(fitsSchema({ ...DAYS[0], ...fault })).toBe(false);
});
