import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';

import { playDay } from '../../src/index.ts';
import { servedGame, toastsim } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

const scratch = scratchFolder();
const address = await servedGame();
const { hash: FIRST_HASH } = await playDay(1, { cook: 'careful', seed: 7 });

function file(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

test('play prints the promised object, and verify prints it again on the other backend', () => {
  const recording = join(scratch, 'replay.json');
  const played = toastsim(
    'play',
    '1',
    '--cook',
    'careful',
    '--seed',
    '7',
    '--record',
    recording,
    '--json',
  ).json();
  expect(Object.keys(played)).toEqual([
    'day',
    'seed',
    'backend',
    'ticks',
    'score',
    'grade',
    'criteria',
    'lines',
    'hash',
  ]);
  expect(played).toMatchObject({
    day: 1,
    seed: 7,
    backend: 'cpu',
    hash: FIRST_HASH,
  });
  const verified = toastsim('verify', recording, '--backend', 'gpu', '--json');
  expect([verified.status, verified.json()]).toEqual([0, { ...played, backend: 'gpu' }]);

  const replay = JSON.parse(readFileSync(recording, 'utf8'));
  replay.checkpoints[2].hash = 'a'.repeat(16);
  expect(toastsim('verify', file('forged.json', JSON.stringify(replay)))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('tick 180'),
  });
});

test('days lists the days, and a printed day plays as a file', async () => {
  expect(toastsim('days', '--json').json().slice(0, 2)).toEqual([
    { number: 1, title: 'Golden toast' },
    { number: 2, title: 'Sourdough stalls' },
  ]);
  const day = file('day.json', toastsim('days', '3').stdout);
  const { hash } = await playDay(3, { cook: 'careless', seed: 7 });
  const played = toastsim('play', day, '--cook', 'careless', '--seed', '7', '--json');
  expect(played.json()).toMatchObject({ day: 3, hash });
  expect(JSON.parse(readFileSync(day, 'utf8')).version).toBe(2);
});

test('pantry lists each food with its verbs', () => {
  const foods = toastsim('pantry', '--json').json();
  expect(foods).toContainEqual({ id: 'egg', name: 'Egg', verbs: ['boil', 'crack', 'whisk'] });
  expect(toastsim('pantry').stdout).toMatch(/^sausages +Sausages +.*fry, /m);
});

test('measure takes the measures with a prefix', () => {
  const taken = toastsim('measure', 'toast.gold', '--json');
  expect([taken.status, taken.json()]).toEqual([
    0,
    [{ id: 'toast.golden', value: expect.closeTo(0.511, 2), must: '0.49..0.53', pass: true }],
  ]);
});

test('serve gives the game on the loopback address', async () => {
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(address)).text()).toContain('<title>TOASTSIM</title>');
  const missing = await fetch(`${address}%23cook=1.abc`);
  expect(missing.status).toBe(404);
  const [, script] = /<script>(.*)<\/script>/s.exec(await missing.text());
  const location = { href: missing.url, hash: '', replace: (to) => (location.href = to) };
  runInNewContext(script, { location });
  expect(location.href).toBe(`${address}#cook=1.abc`);
});

test.each([['--help'], ['--version'], ['play', '--help']])('%s exits at once with 0', (...args) => {
  expect(toastsim(...args)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('toastsim'),
  });
});

const careful = ['--cook', 'careful'];
const friedEgg = {
  format: 'toastsim-day',
  version: 2,
  title: 'Egg',
  items: { a: 'egg' },
  steps: [{ do: 'fry', item: 'a' }],
};

test.each([
  [/no command "fry"/, ['fry']],
  [/unknown option '--jam'/, ['play', '1', ...careful, '--jam']],
  [/missing required argument 'day'/, ['play']],
  [/no command "plya" \(did you mean play\?\)/, ['plya', '1', ...careful]],
  [/too many arguments/, ['days', '1', '2']],
  [/--seed needs a value/, ['play', '1', ...careful, '--seed', '']],
  [/--seed must be number, not " "/, ['play', '1', ...careful, '--seed', ' ']],
  [/--seed must be number, not "0x10"/, ['play', '1', ...careful, '--seed', '0x10']],
  [/--record needs a value/, ['play', '1', ...careful, '--record', '--json']],
  [/--port needs a value/, ['--port', '']],
  [/needs --cook/, ['play', '1']],
  [/--cook must be .*not "sloppy"/, ['play', '1', '--cook', 'sloppy']],
  [/no day 99/, ['play', '99', ...careful]],
  [/no day 0/, ['days', '0']],
  [/"one" is not a day's number/, ['days', 'one']],
  [/--seed must be a whole number/, ['play', '1', ...careful, '--seed', '1.5']],
  [/--seed is given more than once/, ['play', '1', ...careful, '--seed', '1', '--seed', '2']],
  [/--backend must be/, ['measure', '--backend', 'tpu']],
  [/cannot use the gear "oven_gas"/, ['play', '1', ...careful, '--gear', 'oven_gas']],
  [
    /cannot write .*no such file/,
    ['play', '3', ...careful, '--record', join(scratch, 'no', 'where')],
  ],
  [/no measure starts with "jam"/, ['measure', 'jam']],
  [/cannot read the replay .*no such file/, ['verify', join(scratch, 'absent.json')]],
  [/not valid JSON/, ['verify', file('cut.json', '{"format": "toastsim-replay",\n "ver')]],
  [/not UTF-8/, ['play', file('latin.json', Buffer.from('"é"', 'latin1')), ...careful]],
  [/step 1 \(fry a\) .* shell/, ['play', file('egg.json', JSON.stringify(friedEgg)), ...careful]],
  [/--port must be/, ['serve', '--port', '70000']],
  [/already in use/, ['serve', '--port', new URL(address).port]],
])('bad input gets one line and exit 2: %s', (message, args) => {
  const { status, stdout, stderr } = toastsim(...args);
  expect({ status, stdout, lines: stderr.trimEnd().split('\n').length }).toEqual({
    status: 2,
    stdout: '',
    lines: 1,
  });
  expect(stderr).toMatch(message);
});

test('the library runs, and type-checks, in a Node project with no DOM', () => {
  mkdirSync(join(scratch, 'node_modules'));
  symlinkSync(resolve('.'), join(scratch, 'node_modules/toastsim'), 'junction');
  const program = `
    import { playDay, verifyReplay, newHeatSource } from 'toastsim';
    import { HeatNetwork } from 'toastsim/heat';
    import { FireNetwork } from 'toastsim/fire';
    const part = new HeatNetwork().addPart({ material: 'cotton', mass: 1 });
    const fire = new FireNetwork({ heat: part.network });
    const [lit] = fire.light(fire.addNode({ name: 'towel', part }));
    const played = await playDay(1, { cook: 'careful', seed: 7 });
    const { verified } = await verifyReplay(played.replay);
    export const facts = [played.hash, verified, newHeatSource('gas').output, part.T, lit.node.name];`;
  const printed = execFileSync(process.execPath, [
    file('use.mjs', `${program} console.log(JSON.stringify(facts));`),
  ]);
  expect(JSON.parse(String(printed))).toEqual([FIRST_HASH, true, 0, 528.15, 'towel']);

  file('use.mts', program);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'nodenext',
    target: 'es2023',
    lib: ['es2023'],
    types: ['node'],
    typeRoots: [resolve('node_modules/@types')],
  };
  const project = file('tsconfig.json', JSON.stringify({ compilerOptions, files: ['use.mts'] }));
  expect(
    spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', project], {
      encoding: 'utf8',
    }),
  ).toMatchObject({ stdout: '', status: 0 });
});

test('shift prints a morning that play cooks, plate by plate, and refuses choices that no week could have', () => {
  const printed = toastsim('shift', '--seed', '3', '--json');
  const { tickets } = printed.json();
  expect(toastsim('shift', '--seed', '3').stdout).toBe(printed.stdout);
  expect(toastsim('shift', '--seed', '4').stdout).not.toBe(printed.stdout);
  const { plates } = toastsim(
    'play',
    file('shift.json', printed.stdout),
    '--cook',
    'careful',
    '--json',
  ).json();
  expect(plates.map(({ title }) => title)).toEqual(tickets.map(({ title }) => title));
  expect(
    toastsim('shift', '--morning', '3', '--choices', 'four_slots, draught').json(),
  ).toMatchObject({ title: 'Wednesday morning', fittings: ['four_slots'], place: 'draughty' });
  expect(toastsim('shift', '--choices', 'draught,market_stall')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('does not go with draught'),
  });
});
