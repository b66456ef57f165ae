import { expect, test } from 'vitest';

import { SHADER_FILES } from '../../src/engine/fields/kernels/shader-files.ts';
import { SHADER_CONSTANTS } from '../../src/engine/fields/layout.ts';
import { Glossary } from '../../src/lab/names/glossary.ts';
import { lineOf, replaced } from '../support/edited-shaders.ts';

const glossary = new Glossary();

/** Points at the name that follows the ^ in these words of the file. */
function hover(file, words, text = SHADER_FILES[file]) {
  const plain = words.replace('^', '');
  const line = lineOf(text, plain);
  const whole = text.split(/\r?\n/)[line - 1];
  const column = whole.indexOf(plain) + words.indexOf('^');
  const [name] = /^\w+/.exec(whole.slice(column));
  return glossary.explain({ file, line, column, name, text: whole }, [
    { ...SHADER_FILES, [file]: text },
  ]);
}

test.each([
  ['cook.wgsl', 'job.^drying', 'Job.drying: u32', ['amount'], 'gained in a tick'],
  ['cook.wgsl', '^wetPace: u32', 'Job.wetPace: u32', ['factor'], 'a wet texel browns'],
  ['cook.wgsl', 'job.^ticks', 'Job.ticks: u32', [], 'a run of ticks'],
  ['cook.wgsl', 'scale(job.^browning', 'Job.browning: u32', ['amount'], 'once dry'],
  ['cook.wgsl', 'min(food.^dryness', 'Food.dryness: u32', ['amount'], ''],
  ['cook.wgsl', 'let ^dryness = min(food.dryness', 'let dryness: u32', ['amount'], ''],
  ['cook.wgsl', 'gains.browning, ^pace', 'let pace: u32', ['factor'], ''],
  ['cook.wgsl', 'rowOf(id, ^step)', 'var step: u32', [], ''],
  ['cook.wgsl', '^toFactor(dryness)', 'fn toFactor(amount: u32) -> u32', ['factor'], ''],
  [
    'cook.wgsl',
    'fn ^gainsAt',
    'fn gainsAt(job: Job, texel: vec2<u32>) -> Food',
    [],
    'What a tick would add',
  ],
  ['cook.wgsl', 'fn ^main', 'fn main(id: vec3<u32>)', [], 'Small workgroups'],
  ['cook.wgsl', '-> ^Food', 'struct Food { dryness: u32, browning: u32 }', [], ''],
  ['cook.wgsl', 'load(texel, ^DRYNESS)', 'const DRYNESS: u32 = 2', ['amount'], '0 wet, 1 dry'],
  ['cook.wgsl', 'step < ^STRIP_ROWS', 'const STRIP_ROWS: u32 = 32', [], ''],
  ['cut.wgsl', 'load(texel, ^PIECE)', 'const PIECE: u32 = 5', [], 'number of the piece'],
  ['brush.wgsl', 'job.^gouge', 'Job.gouge: u32', ['amount'], 'wholly pale'],
  ['brush.wgsl', 'job.^y)', 'Job.y: i32', ['factor'], 'its middle in texels'],
  ['brush.wgsl', 'job.^seed', 'Job.seed: u32', [], ''],
  ['brush.wgsl', 'let ^gained', 'let gained: u32', ['reading'], ''],
  ['brush.wgsl', '&^laid', 'var laid: atomic<u32>', ['reading'], ''],
  ['brush.wgsl', 'let ^furrow', 'let furrow: u32', ['factor'], ''],
  ['settle.wgsl', 'job.^onFood', 'Job.onFood: u32', [], ''],
  ['melt.wgsl', 'job.^surface', 'Job.surface: u32', [], ''],
  ['emit.wgsl', 'job.^bands', 'Job.bands: u32', [], 'hot rows'],
  ['emit.wgsl', 'job.^strength', 'Job.strength: u32', ['factor'], 'are factors'],
  ['hotspots.wgsl', 'job.^leeDepth', 'Job.leeDepth: u32', ['factor'], 'where the wind'],
  ['include/fixed.wgsl', 'return ^amount >> 9u', '(parameter) amount: u32', ['amount'], ''],
])('in %s, %s is %s', (file, words, declaration, formats, comment) => {
  expect(hover(file, words)).toMatchObject({
    declaration,
    formats,
    comment: expect.stringContaining(comment),
  });
});

test('a constant has its value, raw and in its format, and the place where it is declared', () => {
  const fixed = 'include/fixed.wgsl';
  expect(hover('brush.wgsl', 'excess(^CRUST_FROM')).toMatchObject({
    declaration: 'const CRUST_FROM: u32 = 24576',
    formats: ['factor'],
    formatted: '0.75',
  });
  expect(hover('cook.wgsl', '^AMOUNT_ONE')).toMatchObject({
    formatted: '1',
    origin: { file: fixed, line: lineOf(SHADER_FILES[fixed], 'const AMOUNT_ONE') },
  });
  expect(hover('statistics.wgsl', '= ^NO_TOTALS').declaration).toMatch(
    /= \(0, 0, 0, 0, 0, 65535, 0\)$/,
  );
});

test('every name of the layout has a comment', () => {
  const names = Object.keys(SHADER_CONSTANTS);
  const text = `${SHADER_FILES['clear.wgsl']}\n${names.map((name) => `const MY_${name} = ${name};`).join('\n')}`;
  expect(names.filter((name) => !hover('clear.wgsl', `= ^${name};`, text).comment)).toEqual([]);
});

test("WGSL's own names have nothing, though a member or a variable is called the same", () => {
  expect(hover('brush.wgsl', 'id.^x == 0u')).toBeUndefined();
  expect(hover('cook.wgsl', '^min(food')).toBeUndefined();
});

test('a draft is read as it stands, with any line endings, and a comment can state a format', () => {
  const text = replaced(
    SHADER_FILES['cook.wgsl'],
    'let dry =',
    'let half = 8192u; // reading\n  let dry =',
  );
  expect(hover('cook.wgsl', 'let ^half', text).formats).toEqual(['reading']);
  expect(hover('cook.wgsl', 'job.^wetPace', text.replaceAll('\n', '\r\n')).formats).toEqual([
    'factor',
  ]);
});

test('a draft that does not compile still explains its old names, on old lines and new', () => {
  const text = replaced(
    SHADER_FILES['cook.wgsl'],
    'let dry =',
    'let half = times(job.wetPace, dryness\n  let dry =',
  );
  expect(hover('cook.wgsl', 'times(job.^wetPace, dryness', text).declaration).toBe(
    'Job.wetPace: u32',
  );
  expect(hover('cook.wgsl', 'wetPace, ^dryness', text).declaration).toBe('let dryness: u32');
  expect(hover('cook.wgsl', 'min(food.^browning', text).declaration).toBe('Food.browning: u32');
});
