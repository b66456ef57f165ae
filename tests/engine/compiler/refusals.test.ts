// What the compiler does not take is refused with its file, its line and its name.
import fc from 'fast-check';
import { expect, test } from 'vitest';

import { compileKernel } from '../../../src/engine/fields/compiler/compile.ts';
import { SHADER_FILES } from '../../../src/engine/fields/kernels/shader-files.ts';
import { ShaderError } from '../../../src/engine/fields/kernels/shader-source.ts';
import { KERNEL_NAMES } from '../../../src/engine/fields/ops.ts';
import { editedKernel, lineOf } from '../../support/edited-shaders.ts';
import { compileText, TRIAL } from './support/run-program.ts';
import { LINES_BEFORE, smallKernel } from './support/small-kernel.ts';

const FOR_BODIES =
  'var<workgroup> total: atomic<u32>; var<workgroup> joint: u32; fn bump(count: ptr<function, u32>) { *count += 1u; }';

const IN_BODY = [
  // Good WGSL, outside the subset.
  ['switch (x) { default: { result = 1u; } }', '"switch" is outside the subset'],
  ['let sum = f32(x) + 1.0;', '"+" on a float, which GPUs may round differently, is outside'],
  ['let third = f32(x) * 0.3;', 'multiplying a float by anything but a constant power of two'],
  ['let none = f32(x) * 0.0;', 'multiplying a float by anything but'],
  ['result = u32(f32(x));', 'u32() on a float'],
  [
    'let root = sqrt(f32(x));',
    'sqrt is neither declared, nor a built-in function that kernels may use',
  ],
  ['for (var turn: u32; ; ) { break; }', 'a variable with no value'],
  ['var turn: mat2x2f;', 'the type mat2x2f is outside'],
  ['if (first > 0u) { workgroupBarrier(); }', 'a barrier inside a branch'],
  ['if (first > 0u) { return; } workgroupBarrier();', 'a barrier after a return'],
  ['result = atomicAdd(&total, 1u);', 'the result of atomicAdd, which depends on the order'],
  ['result = u32(min(1, 2));', 'min of numbers with no suffix'],
  // Not WGSL.
  ['result = missing;', 'missing is not declared'],
  ['result = i32(x);', 'expected u32, not i32'],
  ['result = x + i32(x);', '"+" cannot take u32 and i32'],
  ['result = x & 1u + 2u;', '"+" beside "&" needs brackets'],
  ['result = x / 0u;', 'this divides by zero'],
  ['result = x << 32u;', 'a shift by 32 is too far'],
  ['result = 4294967296;', 'u32 cannot hold 4294967296'],
  ['result = id.w;', 'vec3<u32> has no member w'],
  ['result = min(x);', 'min takes 2 values, not 1'],
  ['x = 1u;', 'only a variable that can be written'],
  ['jobs[0].first = 1u;', 'only a variable that can be written'],
  ['let x = 1u;', 'x is declared twice'],
  ['bump(&jobs[0].first);', 'expected ptr<function, u32>, not ptr<storage, u32>'],
  ['let lent = &joint; bump(&*lent);', 'expected ptr<function, u32>, not ptr<workgroup, u32>'],
  ['var pair = vec2u(); bump(&pair.x);', '"&" needs a variable, a member or an element'],
  ['var<workgroup> here = 3u;', 'var<workgroup> belongs outside a function'],
  ['workgroupBarrier(1u);', 'workgroupBarrier takes no values'],
  ['let target = x;', '"target" is a reserved word'],
  ['result = x', "expected ';'"],
  ['break;', 'this is outside any loop'],
  ['loop { result++; }', 'this loop has no way out'],
  ['result = ;', 'unexpected ";"'],
  ['result = x ? 1u : 0u;', 'not a name, a number or a sign of WGSL'],
];

const AMONG_GLOBALS = [
  ['var<private> count: u32;', 'a private variable is outside'],
  ['alias Word = u32;', '"alias" outside a function is outside'],
  ['override size = 1u;', '"override" outside a function is outside'],
  ['struct Padded { @align(16) word: u32 }', '@align is outside'],
  ['@group(0) @binding(3) var<uniform> rate: u32;', 'nothing is bound as "rate"'],
  [
    '@group(0) @binding(3) var<storage, read> results: array<Job>;',
    'results must be declared as var<storage, read_write>',
  ],
  [
    'struct Mean { value: f32 } @group(0) @binding(3) var<storage, read_write> results: array<Mean>;',
    'Mean.value is f32',
  ],
  [
    'var<workgroup> one: array<u32, 4096>; var<workgroup> more: u32;',
    'may take 16384 bytes in all',
  ],
  ['struct Huge { one: array<u32, 4096>, more: u32 }', 'a struct may have 4096 words at most'],
  ['fn again() { again(); }', 'again depends on itself'],
  [
    'fn half(word: u32) -> u32 { if (word > 0u) { return 1u; } }',
    'half can end without returning u32',
  ],
  ['#include "nothing.wgsl"', 'there is no file shaders/include/nothing.wgsl'],
  ['oops', 'expected a declaration, not "oops"'],
];

function refusalOf(compile) {
  try {
    compile();
    return undefined;
  } catch (error) {
    if (error instanceof ShaderError) return { ...error.origin, reason: error.reason };
    throw error;
  }
}

test.each([
  ...IN_BODY.map(([line, reason]) => [
    line,
    reason,
    smallKernel(line, FOR_BODIES),
    LINES_BEFORE.body,
  ]),
  ...AMONG_GLOBALS.map(([line, reason]) => [
    line,
    reason,
    smallKernel('', line),
    LINES_BEFORE.globals,
  ]),
])('%s', (_, reason, text, linesBefore) => {
  expect(refusalOf(() => compileText(text))).toEqual({
    file: `${TRIAL}.wgsl`,
    line: linesBefore + 1,
    reason: expect.stringContaining(reason),
  });
});

const doubling = (first, next) =>
  [first, ...Array.from({ length: 40 }, (_, at) => next(at, at + 1))].join('\n');

test.each([
  [
    'calls that double',
    'over 50000 words',
    'result = twice40(x);',
    doubling(
      'fn twice0(a: u32) -> u32 { return a; }',
      (inner, outer) =>
        `fn twice${outer}(a: u32) -> u32 { return twice${inner}(a) ^ twice${inner}(a + ${outer}u); }`,
    ),
  ],
  [
    'constants that double',
    'over 50000 words',
    'result = TWICE40.x;',
    doubling(
      'const TWICE0 = vec2u();',
      (inner, outer) => `const TWICE${outer} = TWICE${inner} + TWICE${inner};`,
    ),
  ],
  [
    'endless brackets',
    'too deep to compile',
    `result = ${'('.repeat(20_000)}x${')'.repeat(20_000)};`,
    '',
  ],
])('a kernel with %s is refused, and does not hang or crash', (_, reason, body, globals) => {
  expect(refusalOf(() => compileText(smallKernel(body, globals))).reason).toContain(reason);
});

test.each(['256', '16, 16', '3, 2', '8, 8, 2', '0'])('a workgroup of %s is refused', (size) => {
  const text = smallKernel('').replace(/size\(\d+\)/, `size(${size})`);
  expect(refusalOf(() => compileText(text))).toMatchObject({
    line: lineOf(text, '@workgroup_size'),
    reason: expect.stringContaining('128 at most'),
  });
});

test('a fault in an include is blamed on the include', () => {
  const [file, sound] = ['include/fixed.wgsl', 'return value - min(value, limit);'];
  expect(refusalOf(() => editedKernel('cook', sound, 'return -value;', file))).toEqual({
    file,
    line: lineOf(SHADER_FILES[file], sound),
    reason: '"-" cannot take u32',
  });
});

test('a shader saved with a byte-order mark and Windows line ends compiles to the same bytes', () => {
  const saved = Object.entries(SHADER_FILES).map(([file, text]) => [
    file,
    `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  ]);
  expect(compileKernel(Object.fromEntries(saved), 'cook').wasm).toEqual(
    compileKernel(SHADER_FILES, 'cook').wasm,
  );
});

test('a shader with any slip of the hand compiles to valid code, or is refused at one of its lines', () => {
  const slips = fc.record({
    name: fc.constantFrom(...KERNEL_NAMES),
    place: fc.noBias(fc.nat(100_000)),
    lost: fc.constantFrom(0, 1, 1, 2, 7, 1e6),
    typed: fc.constantFrom('', '', ...'( ) { } [ ] < > ; , . = - & @ 0 u x'.split(' ')),
  });
  fc.assert(
    fc.property(slips, ({ name, place, lost, typed }) => {
      const pieces = SHADER_FILES[`${name}.wgsl`].replaceAll(/\/\/.*/g, '').split(/\b/);
      const text = pieces.toSpliced(place % pieces.length, lost, typed).join('');
      const files = { ...SHADER_FILES, [`${name}.wgsl`]: text };
      const refusal = refusalOf(() =>
        expect(WebAssembly.validate(compileKernel(files, name).wasm)).toBe(true),
      );
      return !refusal || refusal.line - 1 in files[refusal.file].split('\n');
    }),
    { seed: 1, numRuns: 300 },
  );
});
