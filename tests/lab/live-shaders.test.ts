// Swapping on the mirror, with no adapter anywhere.
import { effect } from '@preact/signals';
import { afterEach, expect, test } from 'vitest';

import { SHADER_FILES } from '../../src/engine/fields/kernels/shader-files.ts';
import { expandShader } from '../../src/engine/fields/kernels/shader-source.ts';
import { fieldOf } from '../../src/engine/fields/layout.ts';
import { KERNEL_NAMES } from '../../src/engine/fields/ops.ts';
import { inputsFor } from '../../src/engine/fields/parity/inputs.ts';
import { parityOp } from '../../src/engine/fields/parity/parity.ts';
import { LiveShaders } from '../../src/lab/kernels/live-shaders.ts';
import { KERNELS_AS_LOADED, Scratch } from '../../src/lab/kernels/scratch.ts';
import { mirror } from '../support/backends.ts';
import { lineOf, replaced } from '../support/edited-shaders.ts';

const RUNNING = ['cook', 'display'];
const REDUCTIONS = ['checksum', 'glance', 'statistics'];
const FIRST_STATEMENT = 'let job = jobs[id.z];';

const backend = mirror();
const shaders = new LiveShaders(backend, new Scratch(undefined), (kernel) =>
  RUNNING.includes(kernel),
);

async function expectRecoveryOnRevert() {
  await Promise.all(Object.entries(SHADER_FILES).map(([file, text]) => shaders.put(file, text)));
  expect(shaders.problems.value).toEqual([]);
  expect(shaders.altered).toBe(false);
}
afterEach(expectRecoveryOnRevert);

const edit = (file, from, to) => shaders.put(file, replaced(SHADER_FILES[file], from, to));
const swapped = () => shaders.lastSwap.value.waves.map(({ kernels }) => kernels);

/** How much one random job of `cook` adds to the browning of a random surface. */
async function browningGained(on = backend) {
  const inputs = inputsFor(1, 'random');
  const before = inputs.surface();
  on.write(0, before);
  on.run(parityOp('cook', inputs, [0]));
  const [after] = await on.read([0]);
  const was = fieldOf(before, 'browning');
  return fieldOf(after, 'browning').reduce((total, now, texel) => total + now - was[texel], 0);
}
const USUAL_GAIN = await browningGained();

test('an edited formula runs on the mirror, and leaves its fields as they are', async () => {
  expect(USUAL_GAIN).toBeGreaterThan(0);
  const fields = await backend.read([0]);
  await edit('cook.wgsl', 'job.browning', '0u');
  expect(swapped()).toEqual([['cook']]);
  expect(shaders.altered).toBe(true);
  expect((await backend.read([0])).join() === fields.join()).toBe(true);
  expect(await browningGained()).toBe(0);
});

test('spare backends run whichever version they are given', async () => {
  await edit('cook.wgsl', 'job.browning', '0u');
  const edited = { kernels: [...backend.kernels.values()], altered: ['shaders'] };
  const scratch = new Scratch(undefined);
  const gains = [edited, KERNELS_AS_LOADED, edited].map((kernels) =>
    scratch.use(kernels, (spare) => browningGained(spare.backend)),
  );
  expect(await Promise.all(gains)).toEqual([0, USUAL_GAIN, 0]);
});

test.each([
  [
    'a job member that the game lacks',
    'cook.wgsl',
    'struct Job {',
    'struct Job { salt: u32,',
    /no value for Job\.salt/,
  ],
  ['a float in a job', 'cook.wgsl', 'struct Job {', 'struct Job { salt: f32,', /Job\.salt is f32/],
  ['an unknown binding', 'cook.wgsl', 'jobs', 'tasks', /nothing is bound as "tasks"/],
  ['a result that the game reads, renamed', 'checksum.wgsl', 'second', 'other', /reads "second"/],
  ['a missing include', 'cook.wgsl', 'surface.wgsl', 'lost.wgsl', /no file shaders\/include\/lost/],
])('%s is refused with the reason', async (_, file, from, to, reason) => {
  const before = new Map(backend.kernels);
  await edit(file, from, to);
  expect(shaders.problems.value).toEqual([
    { file: `shaders/${file}`, line: expect.any(Number), message: expect.stringMatching(reason) },
  ]);
  expect([...backend.kernels].filter(([name, kernel]) => before.get(name) !== kernel)).toEqual([]);
  expect(shaders.altered).toBe(false);
});

test.each([
  ['good WGSL outside the subset', 'let third = f32(id.x) / 3.0;', /float.*outside the subset/],
  [
    'a loop that never ends',
    'for (var odd = 1u; odd != 2u * id.x; odd += 2u) { store(id.xy, HEAT, odd); }',
    /does not end/,
  ],
  [
    'a nest of loops that each end, but not for years',
    'for (var a = 0u; a < 90000u; a++) { for (var b = 0u; b < 90000u; b++) { store(id.xy, HEAT, a + b); } }',
    /does not end/,
  ],
])('%s is refused at its line, and the old kernel runs on', async (_, statement, reason) => {
  await edit('cook.wgsl', FIRST_STATEMENT, `${FIRST_STATEMENT}\n${statement}`);
  expect(shaders.problems.value).toEqual([
    {
      file: 'shaders/cook.wgsl',
      line: lineOf(SHADER_FILES['cook.wgsl'], FIRST_STATEMENT) + 1,
      message: expect.stringMatching(reason),
    },
  ]);
  expect(await browningGained()).toBe(USUAL_GAIN);
});

test('a job in another order, on another binding, is taken up', async () => {
  const text = SHADER_FILES['cook.wgsl']
    .replace('  surface: u32,\n', '')
    .replace('\n}', '\n  surface: u32,\n}')
    .replace('@binding(1)', '@binding(7)');
  await shaders.put('cook.wgsl', text);
  const { jobs, bindings } = backend.kernels.get('cook');
  expect(jobs.members.at(-1).name).toBe('surface');
  expect(bindings.jobs).toBe(7);
  expect(await browningGained()).toBe(USUAL_GAIN);
});

test('an include swaps just the kernels that use it, and a fault in it is told once', async () => {
  const file = 'include/noise.wgsl';
  const users = KERNEL_NAMES.filter((name) =>
    expandShader(SHADER_FILES, name).origins.some((origin) => origin.file === file),
  );
  await shaders.put(file, `// Edited.\n${SHADER_FILES[file]}`);
  expect(swapped()).toEqual([users]);
  expect(users).toEqual(expect.arrayContaining(['emit', 'rake']));
  expect(users).not.toContain('cook');
  await shaders.put(
    'include/fixed.wgsl',
    `\n\nconst oops = ;\n${SHADER_FILES['include/fixed.wgsl']}`,
  );
  expect(shaders.problems.value).toMatchObject([{ file: 'shaders/include/fixed.wgsl', line: 3 }]);
});

test('the kernels that are running are swapped first, then the reductions, then the rest', async () => {
  const inUse = [];
  const stop = effect(() => {
    const edited = KERNEL_NAMES.filter((name) => backend.kernels.get(name).wgsl.includes('EDITED'));
    inUse.push({ edited, isComplete: shaders.lastSwap.value?.isComplete });
  });
  await edit('include/fixed.wgsl', 'const AMOUNT_ONE', 'const EDITED = 1;\nconst AMOUNT_ONE');
  stop();
  expect(inUse.slice(1)).toEqual([
    { edited: RUNNING, isComplete: false },
    { edited: [...RUNNING, ...REDUCTIONS].toSorted(), isComplete: false },
    { edited: KERNEL_NAMES, isComplete: true },
  ]);
});
