import { expect, test } from 'vitest';

import { SHADER_FILES } from '../../src/engine/fields/kernels/shader-files.ts';
import { KERNEL_NAMES } from '../../src/engine/fields/ops.ts';
import { RaceBoard, warningsIn } from '../../src/lab/races/race-board.ts';
import { lineOf, replaced } from '../support/edited-shaders.ts';
import { finished } from '../support/work.ts';

const JOB = 'let job = jobs[id.z];';
const edited = (file, from, to) => ({
  ...SHADER_FILES,
  [file]: replaced(SHADER_FILES[file], from, to),
});
const linesOf = ({ lines }) => lines.map(({ file, line }) => `${file}:${line}`).toSorted();

test.each(KERNEL_NAMES)('%s as shipped gives no warning', (kernel) => {
  expect(finished(warningsIn(SHADER_FILES, kernel))).toEqual([]);
});

test.each([
  {
    fault: 'a read of the next column, in the branch that only one tick at a time takes',
    kernel: 'cook',
    edit: [
      'gainsAt(job, texel), foodAt(texel))',
      'gainsAt(job, texel), foodAt(texel + vec2u(1u, 0u)))',
    ],
    lines: ['return Food(load', 'store(texel, DRYNESS'],
    says: /^Race: invocation \(0, 0, 0\) reads dryness at texel \(1, 0\) on cook.wgsl:\d+ \(from cook.wgsl:\d+\), and invocation \(1, 0, 0\) writes it on/,
  },
  {
    fault: 'a film that flows in place',
    kernel: 'flow',
    edit: ['store(texel, destination', 'store(texel, source'],
    lines: ['let depth = load', 'store(texel, source'],
    says: /^Race/,
  },
  {
    fault: 'a result that every invocation writes',
    kernel: 'checksum',
    edit: ['if (id.x == 0u)', 'if (id.x < 2u)'],
    lines: ['results[id.z] =', 'results[id.z] ='],
    says: /^Race: invocation \(0, 0, 0\) writes results\[0\].first .* invocation \(1, 0, 0\) writes/,
  },
  {
    fault: 'a result that every job writes',
    kernel: 'checksum',
    edit: ['results[id.z] =', 'results[0] ='],
    lines: ['results[0] =', 'results[0] ='],
    says: /^Race: .*invocation \(0, 0, 1\) writes/,
  },
  {
    fault: 'workgroup memory that is read with no barrier',
    kernel: 'brush',
    edit: ['workgroupBarrier();\n  let held', '\n  let held'],
    lines: ['loadOnBlade = entry', 'let held'],
    says: /^Race: invocation \(0, 0, 0\) writes loadOnBlade .* invocation \(1, 0, 0\) reads it/,
  },
  {
    fault: 'a total that is read with no barrier',
    kernel: 'checksum',
    edit: ['workgroupBarrier();', ''],
    lines: ['atomicAdd(&whole[0]', 'atomicLoad'],
    says: /^Barrier fault: invocation \(0, 0, 0\) reads whole\[0\] .* updates it .* need a workgroupBarrier/,
  },
  {
    fault: 'a total that is reset while others add to it',
    kernel: 'statistics',
    edit: [JOB, `${JOB}\nif (id.x == 0u) { atomicStore(&whole.sum, 0u); }`],
    lines: ['atomicStore', 'atomicAdd(&whole.sum'],
    says: /^Barrier fault: .* writes whole.sum/,
  },
  {
    fault: 'a barrier that is trusted with a field',
    kernel: 'brush',
    edit: [
      'let held = loadOnBlade;',
      'let held = loadOnBlade; if (id.x == 5u) { setEntry(job.blade, WASTE_LOW, 0u); }',
    ],
    lines: ['let held', 'addWaste(job'],
    says: /^Barrier fault: invocation \(5, 0, 0\) .* orders only workgroup memory/,
  },
  {
    fault: 'a texel of the display that two invocations write',
    kernel: 'display',
    edit: ['textureStore(display, texel,', 'textureStore(display, texel & vec2u(0xfffeu),'],
    lines: ['textureStore(display', 'textureStore(display'],
    says: /^Race: .* writes the display at texel \(0, 0\)/,
  },
])('$fault is found, at both lines', ({ kernel, edit, lines, says }) => {
  const file = `${kernel}.wgsl`;
  const files = edited(file, ...edit);
  const [warning] = finished(warningsIn(files, kernel));
  expect(warning.message).toMatch(says);
  expect(linesOf(warning)).toEqual(
    lines.map((words) => `${file}:${lineOf(files[file], words)}`).toSorted(),
  );
});

test('a read that && skips is no race', () => {
  const skipped = 'if (id.x == 0u && loadOnBlade == 0u) { loadOnBlade = 1u; }';
  expect(finished(warningsIn(edited('brush.wgsl', JOB, JOB + skipped), 'brush'))).toEqual([]);
});

test('a kernel that never ends is said to be unchecked, at its loop', () => {
  const files = edited('dip.wgsl', JOB, `${JOB}\nwhile (job.surface < 99u) {}`);
  const line = lineOf(files['dip.wgsl'], 'while (');
  expect(finished(warningsIn(files, 'dip'))[0].message).toContain(
    `Not checked for races past dip.wgsl:${line}`,
  );
});

test('an edited include is blamed, once for each pair of lines, until it is mended', async () => {
  const file = 'include/blade.wgsl';
  const files = edited(file, 'return load(', 'setEntry(blade, 9u, 1u);\n  return load(');
  const board = new RaceBoard();
  const check = (version, signal = new AbortController().signal) =>
    board.check(version, file, signal);
  files['brush.wgsl'] = replaced(files['brush.wgsl'], JOB, `${JOB} _ = entry(job.blade, LOAD);`);

  await check(files, AbortSignal.abort());
  expect(board.warnings.value).toEqual([]);
  await check(files);
  const place = `${file}:${lineOf(files[file], 'store(texelAt')}`;
  const read = `${file}:${lineOf(files[file], 'return load')}`;
  expect(board.warnings.value.map(linesOf)).toEqual([
    [place, place],
    [place, read],
  ]);
  expect(board.waiting.value).toEqual([]);
  await check(SHADER_FILES);
  expect(board.warnings.value).toEqual([]);
});
