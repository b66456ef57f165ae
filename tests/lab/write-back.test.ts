// The dev server's side of "Write to files", on a copy of the project.
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';

import { tunablesOf } from '../../src/content/tuning-ranges.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { WRITE_PATH } from '../../src/lab/write-back/protocol.ts';
import { traceTuning } from '../../src/lab/write-back/traced-tuning.ts';
import { numbersIn, siteFinder } from '../../src/lab/write-back/tuning-sites.ts';
import { devServer, projectCopy } from '../support/project-copy.ts';

const root = projectCopy();
const server = await devServer(root);
const { origin, port } = new URL(server.resolvedUrls.local[0]);
const read = (file) => readFileSync(join(root, file), 'utf8');
const DEFAULTS = new Map(tunablesOf(DEFAULT_TUNING).map(({ path, value }) => [path, value]));

const appended = (file) => ({
  file,
  was: read(`shaders/${file}`),
  text: `${read(`shaders/${file}`)}// New.\n`,
});
const moved = (values) =>
  Object.entries(values).map(([path, value]) => ({ path, was: DEFAULTS.get(path), value }));

function post(body, headers = { origin }) {
  return new Promise((resolve) =>
    request(origin + WRITE_PATH, { method: 'POST', headers }, async (answer) =>
      resolve({ status: answer.statusCode, text: await text(answer) }),
    ).end(JSON.stringify({ shaders: [], tuning: [], ...body })),
  );
}

test.each([
  ['no origin', {}],
  ['another site', { origin: 'https://example.test' }],
  ['another port', { origin: 'http://127.0.0.1:1' }],
  [
    'a name that has been pointed at this machine',
    { origin: `http://example.test:${port}`, host: `example.test:${port}` },
  ],
])('a request from %s writes nothing', async (_, headers) => {
  const edit = appended('cook.wgsl');
  expect((await post({ shaders: [edit] }, headers)).status).toBe(403);
  expect(read('shaders/cook.wgsl')).toBe(edit.was);
});

test.each(['../package.json', 'new.wgsl', 'linked.wgsl'])(
  '%s is no shader, and stops the whole write',
  async (file) => {
    const [edit, was] = [appended('cook.wgsl'), read('package.json')];
    if (file === 'linked.wgsl')
      symlinkSync(join(root, 'package.json'), join(root, 'shaders', file));
    const answer = await post({ shaders: [edit, { file, was, text: '' }] });
    expect(answer.text).toMatch(/nothing was written.*not one of the project's shaders/);
    expect([read('shaders/cook.wgsl'), read('package.json')]).toEqual([edit.was, was]);
  },
);

test('a newer save of a shader, or of a value, stops the whole write', async () => {
  const [cook, emit] = ['cook.wgsl', 'emit.wgsl'].map(appended);
  writeFileSync(join(root, 'shaders/emit.wgsl'), `// Newer.\n${emit.was}`);
  expect((await post({ shaders: [cook, emit] })).text).toContain(
    'shaders/emit.wgsl has been saved since',
  );
  const tuning = [{ path: 'toaster.h', was: 11, value: 13 }];
  expect((await post({ shaders: [cook], tuning })).text).toContain(
    'toaster.h has been saved as 12 since',
  );
  expect([read('shaders/cook.wgsl'), read('shaders/emit.wgsl')]).toEqual([
    cook.was,
    `// Newer.\n${emit.was}`,
  ]);
});

test('a shader keeps its line endings and its byte order mark', async () => {
  const edit = appended('include/noise.wgsl');
  const asOnWindows = (plain) => `\uFEFF${plain.replaceAll('\n', '\r\n')}`;
  writeFileSync(join(root, 'shaders', edit.file), asOnWindows(edit.was));
  expect(JSON.parse((await post({ shaders: [edit] })).text).files).toEqual([
    'shaders/include/noise.wgsl',
  ]);
  expect(read('shaders/include/noise.wgsl')).toBe(asOnWindows(edit.text));
});

test('each value is written where it changes no other', async () => {
  const { files, left } = JSON.parse(
    (
      await post({
        tuning: moved({
          'cooking.browningRate': 0.02,
          'cooking.meltingKelvin.from': 308.15,
          'foods.white.sugar': 1.25,
          'foods.white.draw': 0.05,
          'foods.white.loaf.dome': 0.3,
          'foods.rye.room.x': 0.4,
          'toaster.toasters.glass_toaster.pattern.strength': 0.7,
          'foods.potato.timeScale': 30,
        }),
      })
    ).text,
  );
  expect(files.toSorted()).toEqual([
    'src/content/tuning.ts',
    'src/foods/bread/food.ts',
    'src/sim/tuning.ts',
    'src/stations/toaster/tuning.ts',
  ]);
  expect(read('src/sim/tuning.ts')).toMatch(/browningRate: 0\.02,[^]*from: celsius\(35\)/);
  expect(read('src/foods/bread/food.ts')).toMatch(
    /loaf: \{ \.\.\.TIN_LOAF, dome: 0\.3 \},[^]*sugar: 1\.25,\n {6}draw: 0\.05,[^]*room: \{ \.\.\.SLICE\.room, x: 0\.4 \},/,
  );
  expect(read('src/stations/toaster/tuning.ts')).toContain('pattern: { ...WIRES, strength: 0.7 },');
  expect(read('src/content/tuning.ts')).toContain(
    'potato: { ...SHARED.foods.potato, timeScale: 30 }',
  );
  expect(left).toEqual([]);
});

test('every slider has a place in a table', async () => {
  const numbers = numbersIn(await traceTuning(server.config));
  const changes = [...DEFAULTS.keys()].map((path, value) => ({ path, value }));
  const siteOf = siteFinder(numbers, changes);
  expect(changes.filter((change) => Array.isArray(siteOf(change))).map(({ path }) => path)).toEqual(
    [],
  );
});

test('a value that another is worked out from is left, and says why', async () => {
  const table = 'src/stations/pass/tuning.ts';
  const source = `const AIR = { celsius: 62 };
export const TUNING = { drawer: { ...AIR, h: AIR.celsius - 32 } };\n`;
  writeFileSync(join(root, table), source);
  const answer = await post({ tuning: moved({ 'pass.drawer.celsius': 70 }) });
  expect(JSON.parse(answer.text)).toEqual({
    files: [],
    left: [
      `the value pass.drawer.celsius stays on its slider, since ${table}:1 also gives pass.drawer.h`,
    ],
  });
  expect(read(table)).toBe(source);
});
