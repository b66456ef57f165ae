// Where WebAssembly and WGSL differ, or four lanes differ from four invocations. What is expected
// is spelt out, from WGSL's specification, and the adapter is held to it too.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { RESERVED_WORDS } from '../../../src/engine/fields/compiler/reserved-words.ts';
import { FIELD_COUNT, GRID_SIZE } from '../../../src/engine/fields/layout.ts';
import { AMOUNT_MAX, FACTOR_MAX } from '../../../src/engine/math/fixed.ts';
import { mirror, realGpu } from '../../support/backends.ts';
import { compileText, TRIAL } from './support/run-program.ts';
import { INVOCATIONS, LINES_BEFORE, resultsOf, smallKernel } from './support/small-kernel.ts';

const LEAST = -(2 ** 31);
const backends = { gpu: await realGpu(1), cpu: mirror(1) };
const byInvocation = (wordAt) => Array.from({ length: INVOCATIONS }, (_, x) => wordAt(x) >>> 0);

/** An expression of `a` and `b`, their values, and its own. */
const ARITHMETIC = [
  ['a / b', 7, 0, 7],
  ['a % b', 7, 0, 0],
  ['i32(a) / i32(b)', -7, 0, -7],
  ['i32(a) % i32(b)', -7, 0, 0],
  ['i32(a) / i32(b)', LEAST, -1, LEAST],
  ['i32(a) % i32(b)', LEAST, -1, 0],
  ['i32(a) / 4', -7, 0, -1],
  ['i32(a) % 4', -7, 0, -3],
  ['a << b', 3, 33, 6],
  ['a >> b', -1, 32, -1],
  ['i32(a) >> b', LEAST, 63, -1],
  ['abs(i32(a))', LEAST, 0, LEAST],
  ['-i32(a)', LEAST, 0, LEAST],
  ['min(a, b)', -1, 1, 1],
  ['min(i32(a), i32(b))', -1, 1, -1],
  ['select(a, b, a < b)', 1, 2, 2],
  ['a < b', 1, -1, 1],
  ['bool(a)', 2, 0, 1],
  ['countLeadingZeros(a) + countTrailingZeros(a)', 0, 0, 64],
  ['a * b', 0x10001, 0x10001, 0x20001],
  ['bitcast<u32>(f32(a))', 2 ** 31, 0, 0x4f000000],
];

/** Lines, what they need declared, and the result of invocation `x`. The job holds 1 and 2. */
const BEHAVIOUR = {
  'lanes leave a loop one by one': [
    'for (var turn = 0u; turn < x; turn++) { if (turn == 2u) { continue; } result += turn; }',
    '',
    (x) => (x * (x - 1)) / 2 - (x > 2 ? 2 : 0),
  ],
  'a variable starts afresh each time that it is declared': [
    'for (var turn = 0u; turn < x; turn++) { var fresh = array<u32, 2>(); fresh[turn % 2u] += first; result += fresh[0] + fresh[1]; }',
    '',
    (x) => x,
  ],
  'a test that is never reached tells nothing of a variable': [
    'loop { var got = second + 7u; let same = got; if (SKIP) { continue; } if (same < 4u) { } else { break; } continuing { result = got; break if true; } }',
    'const SKIP = true;',
    () => 9,
  ],
  'a long array is read and written by a varying index': [
    'var list = array<u32, 999>(); list[x * 100u] = x + first; result = list[x / 2u * 200u];',
    '',
    (x) => (x % 2 === 0 ? x + 1 : 0),
  ],
  'a number with no suffix has 64 bits until it meets a type': [
    'result = (1 << 32) - 1; result -= clamp(1, 2, 3u);',
    '',
    () => -3,
  ],
  'a lane that has returned stores nothing': [
    'if (x % 3u == 0u) { return; } result = 5u;',
    '',
    (x) => (x % 3 === 0 ? 0 : 5),
  ],
  'the right of && runs only where the left is true': [
    'if (x > 2u && bump(&result)) { result *= 10u; }',
    'fn bump(count: ptr<function, u32>) -> bool { *count += 1u; return true; }',
    (x) => (x > 2 ? 10 : 0),
  ],
  'after a barrier, the last invocation is heard by the first': [
    `var kept = 3u * x; row[x] = x + 10u; workgroupBarrier(); result = kept + row[${INVOCATIONS - 1}u - x];`,
    `var<workgroup> row: array<u32, ${INVOCATIONS}>;`,
    (x) => 3 * x + INVOCATIONS - 1 - x + 10,
  ],
  'lanes that meet at one atomic all count, from zero': [
    'atomicAdd(&total, x + 1u); workgroupBarrier(); result = atomicLoad(&total);',
    'var<workgroup> total: atomic<u32>;',
    () => (INVOCATIONS * (INVOCATIONS + 1)) / 2,
  ],
};

describe.each(Object.keys(backends))('on the %s', (kind) => {
  const backend = backends[kind];

  test.each(ARITHMETIC)('%s of %i and %i is %i', async (expression, a, b, expected) => {
    // As one word, as four lanes, and as constants that only the compiler sees.
    const operands = [
      ['first', 'second'],
      ['first + zero', 'second + zero'],
      [`${a >>> 0}u`, `${b >>> 0}u`],
    ];
    const calls = operands.map((pair) => `worked(${pair.join(', ')})`);
    const text = smallKernel(
      `let zero = textureLoad(fields, vec2u(x, 1u), 0u).r; result = array<u32, 3>(${calls.join(', ')})[x % 3u];`,
      `fn worked(a: u32, b: u32) -> u32 { return u32(${expression}); }`,
    );
    expect(await resultsOf(backend, text, [a, b])).toEqual(byInvocation(() => expected));
  });

  test.each(Object.keys(BEHAVIOUR))('%s', async (name) => {
    const [body, globals, expected] = BEHAVIOUR[name];
    const text = smallKernel(body, globals);
    expect(await resultsOf(backend, text, [1, 2])).toEqual(byInvocation(expected));
  });

  test('one word of a job, and the four that start at it, are read apart', async () => {
    const text = smallKernel('result = 10u * jobs[0].words[x & 3u] + jobs[0].words[0];').replace(
      'second: u32',
      'second: u32, words: array<u32, 4>',
    );
    const results = await resultsOf(backend, text, [0, 0], { words: [1, 2, 3, 4] });
    expect(results).toEqual(byInvocation((x) => 10 * (1 + (x % 4)) + 1));
  });

  test('results start from zero each time', async () => {
    const globals = '@group(0) @binding(3) var<storage, read_write> results: array<Job>;';
    const text = smallKernel('if (x == 0u) { results[id.z].first += first; }', globals);
    backend.kernels.set(TRIAL, await backend.build(compileText(text)));
    for (let time = 0; time < 2; time++) {
      const { arrived } = backend.probe(TRIAL, [{ first: 5, second: 6 }]);
      backend.flush();
      expect(await arrived).toEqual([{ first: 5, second: 0 }]);
    }
  });

  test('the display holds exactly what a half float can', async () => {
    const channels = 'f32(x) * 0.25, -f32(first), 65504.0, 0.00006103515625';
    await resultsOf(
      backend,
      smallKernel(`textureStore(display, vec2u(x, 0u), vec4f(${channels}));`),
      [1, 0],
    );
    const halves = await backend.readDisplay(0);
    expect([...halves.subarray(4 * 3, 4 * 4)]).toEqual([0x3a00, 0xbc00, 0x7bff, 0x0400]);
  });

  test('scale is the exact product, rounded down, over its whole range', async () => {
    const upTo = (max) => fc.oneof(fc.constantFrom(0, max), fc.integer({ min: 0, max }));
    await resultsOf(
      backend,
      smallKernel('result = scale(first, second);', '#include "fixed.wgsl"'),
    );
    await fc.assert(
      fc.asyncProperty(upTo(AMOUNT_MAX), upTo(FACTOR_MAX), async (first, second) => {
        backend.run({ kernel: TRIAL, jobs: [{ first, second }] });
        const [words] = await backend.read([0]);
        expect(words[0]).toBe(Number((BigInt(first) * BigInt(second)) >> 15n));
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

test('the adapter refuses every word that the compiler takes to be reserved', async () => {
  const { device } = backends.gpu;
  const taken = [];
  for (const word of ['toast', ...RESERVED_WORDS]) {
    device.pushErrorScope('validation');
    device.createShaderModule({ code: `const ${word} = 1;` });
    if (!(await device.popErrorScope())) taken.push(word);
  }
  expect(taken).toEqual(['toast']);
});

describe('where WGSL leaves the choice, the mirror', () => {
  const { cpu } = backends;

  test('takes the last element for an index past the end', async () => {
    const text = smallKernel('var list = array<u32, 3>(4u, 5u, 6u); result = list[x];');
    expect(await resultsOf(cpu, text)).toEqual(byInvocation((x) => Math.min(4 + x, 6)));
  });

  test.each([
    [`vec2u(x + ${GRID_SIZE}u, 0u), 0u`],
    [`vec2u(x, ${GRID_SIZE}u), 0u`],
    ['vec2i(-1 - i32(x), 0), 0u'],
    [`vec2u(x, 0u), ${FIELD_COUNT}u + first`],
  ])('drops a store outside the atlas, and loads zero there: %s', async (place) => {
    const text = smallKernel(
      `textureStore(fields, ${place}, vec4u(7u)); result = textureLoad(fields, ${place}).r;`,
    );
    await resultsOf(cpu, text);
    const [words] = await cpu.read([0]);
    expect(words.every((word) => word === 0)).toBe(true);
  });

  test('lets a loop take the most turns that are stated', async () => {
    const text = smallKernel('while (result < first) { result++; }');
    expect(await resultsOf(cpu, text, [2 ** 20, 0])).toEqual(byInvocation(() => 2 ** 20));
  });

  test('stops a loop that does not end, and names its line', async () => {
    const text = smallKernel('while (result != 1u) { result += second; }');
    await expect(resultsOf(cpu, text, [0, 2])).rejects.toThrow(
      `shaders/${TRIAL}.wgsl:${LINES_BEFORE.body + 1}: this loop does not end`,
    );
  });
});
