import { afterEach, expect, test } from 'vitest';

import { SHADER_FILES } from '../../src/fields/kernels/shader-files.ts';
import { expandShader } from '../../src/fields/kernels/shader-source.ts';
import { TWINS } from '../../src/fields/cpu/twins.ts';
import { KERNEL_NAMES } from '../../src/fields/ops.ts';
import { LiveShaders } from '../../src/lab/kernels/live-shaders.ts';
import { LiveTwins } from '../../src/lab/kernels/live-twins.ts';
import { realGpu } from '../support/backends.ts';

const gpu = await realGpu();
const shaders = new LiveShaders(gpu);

async function expectRecoveryOnRevert() {
  for (const [file, text] of Object.entries(SHADER_FILES)) await shaders.put(file, text);
  expect(shaders.problems.value).toEqual([]);
  expect(shaders.altered).toBe(false);
}
afterEach(expectRecoveryOnRevert);

function edit(file, from, to) {
  return shaders.put(file, SHADER_FILES[file].replaceAll(from, to));
}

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
  const before = new Map(gpu.kernels);
  await edit(file, from, to);
  expect(shaders.problems.value).toEqual([
    { file: `shaders/${file}`, line: expect.any(Number), message: expect.stringMatching(reason) },
  ]);
  expect([...gpu.kernels].filter(([name, kernel]) => before.get(name) !== kernel)).toEqual([]);
  expect(shaders.altered).toBe(false);
});

test('a job in another order, on another binding, is taken up', async () => {
  const text = SHADER_FILES['cook.wgsl']
    .replace('  surface: u32,\n', '')
    .replace('\n}', '\n  surface: u32,\n}')
    .replace('@binding(1)', '@binding(7)');
  await shaders.put('cook.wgsl', text);
  expect(shaders.lastSwap.value.kernels).toEqual(['cook']);
  const { codec, binding } = gpu.kernels.get('cook').jobs;
  expect(Object.keys(codec.unpack(new Uint32Array(16), 0)).at(-1)).toBe('surface');
  expect(binding).toBe(7);
  expect(shaders.altered).toBe(true);
});

test('an include swaps just the kernels that use it, and a fault in it is told once', async () => {
  const file = 'include/noise.wgsl';
  const users = KERNEL_NAMES.filter((name) =>
    expandShader(SHADER_FILES, name).origins.some((origin) => origin.file === file),
  );
  await shaders.put(file, `// Edited.\n${SHADER_FILES[file]}`);
  expect(shaders.lastSwap.value.kernels).toEqual(users);
  expect(users).toEqual(expect.arrayContaining(['emit', 'rake']));
  expect(users).not.toContain('cook');
  await shaders.put(
    'include/fixed.wgsl',
    `\n\nconst oops = ;\n${SHADER_FILES['include/fixed.wgsl']}`,
  );
  expect(shaders.problems.value).toMatchObject([{ file: 'shaders/include/fixed.wgsl', line: 3 }]);
});

test('a twin that throws is refused', () => {
  const twins = new LiveTwins();
  const broken = { ...TWINS, steps: { ...TWINS.steps, cook: (_, job) => job.no.such } };
  expect(() => twins.replace(broken)).toThrow(/twin of cook failed its trial run/);
  expect(twins.altered).toBe(false);
});
