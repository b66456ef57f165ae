import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';

import { scratchFolder } from '../support/scratch.ts';

const CLI = resolve('dist/node/cli.js');
const folder = scratchFolder();

function sweep(flags: string, ...nodeFlags: string[]): SpawnSyncReturns<string> {
  const args = [...nodeFlags, CLI, 'sweep', ...flags.split(' ').filter(Boolean)];
  return spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
}

it('sweeps power against time when given nothing', () => {
  const { status, stdout } = sweep('');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^power,seconds,browning,/);
  expect(stdout.trim().split('\n')).toHaveLength(21);
});

it('shows its progress on standard error, only on a terminal, and wipes it', () => {
  const flags = '--x power=1,2,3 --seconds 10';
  const piped = sweep(flags);
  const watched = sweep(flags, '--import', 'data:text/javascript,process.stderr.isTTY=true');
  expect(piped.stderr).toBe('');
  expect(watched.stdout).toBe(piped.stdout);
  const lines = watched.stderr.split('\r\x1b[K');
  expect(lines[1]).toMatch(/^Sweeping \d\d?%$/);
  expect(lines.slice(-2)).toEqual(['Sweeping 100%', '']);
});

it('writes the CSV and the sheet, and prints the same records as JSON', () => {
  const { stdout } = sweep('--x breads.rye.sugar=1,2 --seconds 2 --csv a.csv --sheet a.png --json');
  const records = JSON.parse(stdout) as Record<string, number>[];
  const lines = readFileSync(join(folder, 'a.csv'), 'utf8').trim().split('\n');
  expect(lines.slice(1)).toEqual(records.map((record) => Object.values(record).join()));
  expect(records[1]!.browning! / records[0]!.browning!).toBeCloseTo(2, 1);
  expect(PNG.sync.read(readFileSync(join(folder, 'a.png'))).width).toBeGreaterThan(256);
});

it.each([
  ['--x power', 'name=from:to:count'],
  ['--x power=1,,2', 'where a number belongs'],
  ['--x power=1:10:1e9', '1 to 64 values'],
  ['--x power=11', 'power must be <=10'],
  ['--x seconds=121', 'seconds must be <=120'],
  ['--x power=1:9:64 --y seconds=1:2:17', 'at most 1024 cells'],
  ['--x power=1:9:32 --y seconds=100:120:32', '20000 seconds'],
  ['--x power=1 --y power=2', 'both axes'],
  ['--x breads.rye.sugar=1 --y foods.rye.sugar=2', 'both axes'],
  ['--bread steak', 'the bread must be'],
  ['--gear oven_fan', 'the gear must be'],
  ['--y power=2', 'needs an --x'],
  ['--x power=1 --power 2', 'cannot hold'],
  ['--x butter=1', 'no tuning value'],
  ['--x __proto__=1', 'no tuning value'],
  // An axis names a column of the CSV, which a spreadsheet would run as a formula.
  ['--x @SUM(A1)=1', 'no tuning value'],
  ['--x breads.white.sugar=9', 'must be <=4'],
  ['--x breads.rye.sugar=1 --bread white', 'is not under'],
  ['--bread cake', 'the bread must be'],
  ['--seed 1.5', 'whole number'],
  ['--csv no/such/folder.csv', 'cannot write'],
  ['--csv same --sheet same', 'the same file'],
])('refuses %s in one line', (flags, reason) => {
  const { status, stdout, stderr } = sweep(flags);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(reason)]);
});
