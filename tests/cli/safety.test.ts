// The command line destroys no file, and its exit code never says what is not so.
import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';

import { bin } from '../../package.json';
import { readReplay } from '../../src/formats/replay.ts';
import { fixture } from '../support/fixtures.ts';
import { scratchFolder } from '../support/scratch.ts';

const scratch = scratchFolder();
const PLAY = ['play', '3', '--cook', 'careless'];
const SWEEP = ['sweep', '--x', 'power=5', '--seconds', '1'];
const REPLAY = fixture('replay-v1.json');
let folders = 0;

/** A folder that holds these files, and the command line run in it, after a script if one is given. */
function folderWith(files = {}) {
  const folder = join(scratch, String(folders++));
  mkdirSync(folder);
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  function run(args, script = '') {
    const before = `--import=data:text/javascript,${encodeURIComponent(script)}`;
    return spawnSync(process.execPath, [before, resolve(bin.toastsim), ...args], {
      cwd: folder,
      encoding: 'utf8',
    });
  }
  const contents = () =>
    Object.fromEntries(
      readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]),
    );
  return { folder, run, contents };
}

const replacing = (module, name, body) => `
  import { syncBuiltinESMExports } from 'node:module';
  import target from '${module}';
  const usual = target.${name};
  target.${name} = ${body};
  syncBuiltinESMExports();`;

test.each([
  [
    'the day being played',
    fixture('day-v1.json'),
    ['play', 'mine', '--cook', 'careful', '--record'],
  ],
  ['a save', fixture('save-v1.json'), [...PLAY, '--record']],
  ['notes that begin with a replay', `${REPLAY}My best one.`, [...PLAY, '--record']],
  ['a table', 'power,seconds\n1,2\n', [...SWEEP, '--csv']],
  ['a photograph', PNG.sync.write(new PNG({ width: 300, height: 300 })), [...SWEEP, '--sheet']],
])('%s is not overwritten', (_, precious, args) => {
  const { run, contents } = folderWith({ mine: precious });
  const before = contents();
  expect(run([...args, 'mine'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^toastsim: cannot write "mine": it exists and is not a.*\n$/),
  });
  expect(contents()).toEqual(before);
});

test('nor is a file reached through a folder that is not there', () => {
  const { run, contents } = folderWith({ mine: 'notes' });
  expect(run([...PLAY, '--record', 'missing/../mine']).status).toBe(2);
  expect(contents()).toEqual({ mine: 'notes' });
});

test('the refusal comes before any backend is started', () => {
  const { run } = folderWith({ mine: 'notes' });
  expect(run([...PLAY, '--backend', 'none', '--record', 'mine']).stderr).toContain(
    'is not a replay',
  );
});

test('a replay and an empty file are replaced, and a name is taken as it is typed', () => {
  const { run, contents } = folderWith({ '007': `\uFEFF${REPLAY}`, '1e3': '' });
  for (const name of ['007', '1e3']) expect(run([...PLAY, '--record', name]).status).toBe(0);
  const days = Object.entries(contents()).map(([name, text]) => [
    name,
    readReplay(text).day.number,
  ]);
  expect(days).toEqual([
    ['007', 3],
    ['1e3', 3],
  ]);
});

test('a sweep replaces its own table and sheet', () => {
  const { run, contents } = folderWith();
  const sweepAt = (seed) => {
    expect(run([...SWEEP, '--seed', seed, '--csv', 'a.csv', '--sheet', 'a.png']).status).toBe(0);
    return contents();
  };
  const [first, second] = [sweepAt('1'), sweepAt('2')];
  expect(Object.keys(second).filter((name) => second[name] !== first[name])).toEqual([
    'a.csv',
    'a.png',
  ]);
});

// Windows lets few users make a link to a file, and has no such permissions.
test.runIf(process.platform !== 'win32')('a link stays a link, and a private file private', () => {
  const { folder, run } = folderWith();
  const [real, link] = [join(folder, 'real'), join(folder, 'link')];
  writeFileSync(real, REPLAY, { mode: 0o600 });
  symlinkSync('real', link);
  run([...PLAY, '--record', 'link']);
  expect(readReplay(readFileSync(real, 'utf8')).day.number).toBe(3);
  expect([realpathSync(link), statSync(real).mode & 0o777]).toEqual([realpathSync(real), 0o600]);
});

test('a write that fails half way is reported, and leaves the old replay and nothing else', () => {
  const { run, contents } = folderWith({ old: REPLAY });
  const before = contents();
  const fillDisk = replacing(
    'node:fs',
    'writeFileSync',
    `(path, text) => { usual(path, text.slice(0, 99)); throw new Error('the disk is full'); }`,
  );
  expect(run([...PLAY, '--record', 'old'], fillDisk)).toMatchObject({
    status: 2,
    stderr: 'toastsim: cannot write "old": the disk is full\n',
  });
  expect(contents()).toEqual(before);
});

test('output that cannot be written is reported', () => {
  const refuse = `process.stdout._write = (_, __, done) => done(new Error('the disk is full'));`;
  expect(folderWith().run(['days', '1'], refuse)).toMatchObject({
    status: 2,
    stderr: 'toastsim: cannot write the output: the disk is full\n',
  });
});

test.each([
  ['in a command', `console.log = () => { throw new TypeError('boom'); };`],
  ['in a callback', `console.log = () => setTimeout(() => { throw new TypeError('boom'); });`],
  ['in a promise', `console.log = () => void Promise.reject(new TypeError('boom'));`],
])('a crash %s exits with 3', (_, fault) => {
  expect(folderWith().run(['days'], fault)).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/crashed.*TypeError: boom/s),
  });
});

test.each([
  ['cook', 'dryness + gains.dryness', 'dryness + gains.dryness + 1u'],
  ['display', 'vec4f(red,green', 'vec4f(green,red'],
])('a driver that gets %s wrong is refused before it cooks', (kernel, right, wrong) => {
  // The real adapter, given a shader with a fault in it.
  const spoil = `
    const { globals: { GPUDevice } } = await import('${pathToFileURL(resolve('node_modules/webgpu/index.js')).href}');
    const usual = GPUDevice.prototype.createShaderModule;
    GPUDevice.prototype.createShaderModule = function ({ code }) {
      return usual.call(this, { code: code.replace('${right}', '${wrong}') });
    };`;
  expect(folderWith().run([...PLAY, '--backend', 'gpu'], spoil)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(`gives wrong results for ${kernel};`),
  });
});
