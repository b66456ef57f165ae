// Edits meeting saves, and constants that are marked as sliders. All on the mirror.
import { describe, expect, test } from 'vitest';

import { SHADER_FILES } from '../../src/engine/fields/kernels/shader-files.ts';
import { applyTuning } from '../../src/game/tuning.ts';
import { LiveConstants } from '../../src/lab/edits/live-constants.ts';
import { marksIn, withValue } from '../../src/lab/edits/marked-constants.ts';
import { ShaderEdits } from '../../src/lab/edits/shader-edits.ts';
import { LiveShaders } from '../../src/lab/kernels/live-shaders.ts';
import { Scratch } from '../../src/lab/kernels/scratch.ts';
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { LiveTuning } from '../../src/lab/tuning/live-tuning.ts';
import { replaced } from '../support/edited-shaders.ts';

const FILE = 'cook.wgsl';
const SAVED = SHADER_FILES[FILE];
const faster = (text) => replaced(text, 'job.browning', '(job.browning * 2u)');
const slower = (text) => replaced(text, 'job.browning', '(job.browning / 2u)');
const noted = (text) => `// A note.\n${text}`;
const signed = (text) => `${text}// Signed.\n`;

function lab() {
  const backend = new CpuBackend(1);
  const shaders = new LiveShaders(backend, new Scratch(undefined), () => false);
  const asides = [];
  const edits = new ShaderEdits(shaders, (aside) => asides.push(aside));
  const constants = new LiveConstants(shaders, edits, async () => {});
  return {
    shaders,
    edits,
    constants,
    asides,
    running: (name = 'cook') => backend.kernels.get(name).wgsl,
  };
}

describe('a save', () => {
  test('of other lines is merged with what is applied and what is typed', async () => {
    const { edits, asides, running } = lab();
    await edits.change(FILE, faster);
    edits.type(FILE, signed(faster(SAVED)));
    await edits.noteSave(FILE, `\uFEFF${noted(SAVED).replaceAll('\n', '\r\n')}`, 0);
    expect(edits.all.value).toEqual({
      [FILE]: {
        saved: noted(SAVED),
        applied: noted(faster(SAVED)),
        typed: noted(signed(faster(SAVED))),
      },
    });
    expect(running()).toMatch(/A note[^]*job.browning \* 2u/);
    expect(asides).toEqual([]);
  });

  test('of the same lines wins, and the edit is set aside and can be taken up again', async () => {
    const { edits, asides, running } = lab();
    edits.type(FILE, faster(SAVED));
    await edits.noteSave(FILE, signed(slower(SAVED)), 0);
    expect(edits.all.value).toEqual({});
    expect(running()).toContain('job.browning / 2u');
    await edits.takeUp(asides[0]);
    expect(edits.textOf(FILE)).toBe(signed(faster(SAVED)));
  });

  test('of the line next to a slider is merged too', async () => {
    const { edits, asides } = lab();
    const licked = (text) => replaced(text, 'LICKS = 3u', 'LICKS = 5u');
    const steeper = replaced(SHADER_FILES['sear.wgsl'], 'STEEPNESS = 3u', 'STEEPNESS = 4u');
    await edits.change('sear.wgsl', licked);
    await edits.noteSave('sear.wgsl', steeper, 0);
    expect([edits.textOf('sear.wgsl'), asides]).toEqual([licked(steeper), []]);
  });

  test('of a tuning value wins over its slider, now or while the page was away, and that is set aside', () => {
    const asides = [];
    const tuning = new LiveTuning((aside) => asides.push(aside));
    tuning.restore({
      'toaster.h': { saved: 11, value: 20 },
      'cooking.wetPace': { saved: 0.04, value: 0.1 },
    });
    expect(tuning.changes.value).toEqual({ 'cooking.wetPace': 0.1 });
    tuning.set('cooking.charFrom', 1);
    tuning.replaceDefaults(applyTuning({ 'cooking.wetPace': 0.2, 'cooking.charFrom': 1 }));
    expect(tuning.changes.value).toEqual({});
    expect(asides).toEqual([
      { 'toaster.h': { saved: 11, value: 20 } },
      { 'cooking.wetPace': { saved: 0.04, value: 0.1 } },
    ]);
  });

  test('that the lab asked for leaves whatever has been edited since', async () => {
    const { edits, asides } = lab();
    await edits.change(FILE, faster);
    edits.expectSave(FILE, faster(SAVED));
    await edits.change(FILE, () => slower(SAVED));
    await edits.noteSave(FILE, faster(SAVED), 0);
    expect(edits.all.value[FILE]).toMatchObject({ saved: faster(SAVED), applied: slower(SAVED) });

    const tuning = new LiveTuning((aside) => asides.push(aside));
    tuning.expectSave('cooking.wetPace', 0.1);
    tuning.set('cooking.wetPace', 0.2);
    tuning.replaceDefaults(applyTuning({ 'cooking.wetPace': 0.1 }));
    expect(tuning.edits.value).toEqual({ 'cooking.wetPace': { saved: 0.1, value: 0.2 } });
    expect(asides).toEqual([]);
  });

  test('of the very same text leaves nothing edited', async () => {
    const { edits, asides } = lab();
    await edits.change(FILE, faster);
    await edits.noteSave(FILE, faster(SAVED), 0);
    expect([edits.all.value, asides]).toEqual([{}, []]);
  });

  test('made while the page was away is met in the same two ways', async () => {
    const { edits, asides } = lab();
    const [emit, older] = [SHADER_FILES['emit.wgsl'], slower(SAVED)];
    const clashing = { saved: older, applied: older, typed: older.replace('/ 2u', '/ 3u') };
    const apart = { saved: noted(emit), applied: signed(noted(emit)), typed: signed(noted(emit)) };
    await edits.restore({ [FILE]: clashing, 'emit.wgsl': apart });
    expect(edits.all.value).toEqual({
      'emit.wgsl': { saved: emit, applied: signed(emit), typed: signed(emit) },
    });
    expect(asides).toEqual([{ [FILE]: clashing }]);
  });
});

test('edits that are taken up again join those made since, unless their lines clash', async () => {
  const { edits } = lab();
  const aside = { [FILE]: { saved: SAVED, applied: faster(SAVED), typed: faster(SAVED) } };
  await edits.change(FILE, signed);
  expect(edits.joinedWith(aside).joined[FILE].applied).toBe(signed(faster(SAVED)));
  expect(edits.joinedWith(aside).clashing).toEqual({});
  await edits.change(FILE, slower);
  expect(edits.joinedWith(aside).joined[FILE].applied).toBe(signed(faster(SAVED)));
  expect(edits.joinedWith(aside).clashing).toEqual(edits.all.value);
});

test('what stood in for a refused edit stands in again after a reload', async () => {
  const [before, after] = [lab(), lab()];
  await before.edits.change(FILE, faster);
  await before.edits.change(FILE, (text) => `${text}oops`);
  await before.edits.change('emit.wgsl', noted);
  await before.edits.change('emit.wgsl', (text) => `${text}oops`);
  after.shaders.fallBackOn(before.shaders.lastGood.value);
  await after.edits.restore(before.edits.all.value);
  expect(after.shaders.problems.value).toHaveLength(2);
  expect(after.running()).toContain('job.browning * 2u');
  expect(after.running('emit')).toContain('A note');
});

describe('a marked constant', () => {
  const marksOf = (line) => marksIn({ ...SHADER_FILES, [FILE]: `${SAVED}${line}\n` }, FILE);

  test.each([
    ['const A = 3u; // @slider 1..8 licks', 3, 5, '5u'],
    ['const A: i32 = -2;//@slider -4 .. 4', -2, -3, '-3i'],
    ['const A = GRID_SIZE / 4u; // @slider 0..64 texels', 32, 0, '0u'],
    ['const A = FACTOR_ONE / 3u; // @slider 0..1 factor', 0.333, 0.62, 'FACTOR_ONE * 62u / 100u'],
    ['const A = AMOUNT_ONE; // @slider 0.5..3.9 amount', 1, 3.125, 'AMOUNT_ONE / 1000u * 3125u'],
  ])('%s is read, and reads back what is written', (line, value, moved, wgsl) => {
    const [constant] = marksOf(line).constants;
    expect(constant.value).toBe(value);
    expect(constant.wgslFor(moved)).toBe(wgsl);
    expect(marksOf(withValue(line, 'A', wgsl)).constants[0].value).toBe(moved);
  });

  test.each([
    ['const A = 3u; // @slider lots', /as in: const/],
    ['// @slider 1..8', /one line/],
    ['const A = 3u; // @slider 8..1', /least to its most/],
    ['const A = 3u; // @slider -1..8', /cannot hold/],
    ['const A = 3u; // @slider 0..0.5 licks', /fractions needs/],
    ['const A = 0.5; // @slider 0..1', /u32 or i32/],
  ])('%s is a fault at its line', (line, reason) => {
    const { constants, faults } = marksOf(line);
    expect(constants).toEqual([]);
    expect(faults).toMatchObject([
      { origin: { line: SAVED.split('\n').length }, reason: expect.stringMatching(reason) },
    ]);
  });

  test('as shipped runs at both ends of its range, and goes back to its very text', async () => {
    const { shaders, edits, constants, running } = lab();
    const { constants: shipped, faults } = constants.marks.value;
    expect(faults).toEqual([]);
    expect(shipped.length).toBeGreaterThan(5);
    for (const constant of shipped) {
      for (const value of [constant.min, constant.max].filter((end) => end !== constant.value)) {
        await constants.set(constant, value);
        expect(shaders.problems.value).toEqual([]);
        const [kernel] = shaders.lastSwap.value.waves[0].kernels;
        expect(running(kernel)).toContain(`${constant.name} = ${constant.wgslFor(value)};`);
      }
      await constants.set(constant, constant.value);
      expect([edits.all.value, shaders.altered]).toEqual([{}, false]);
    }
  });

  test('that is outside its range has a slider that reaches it', () => {
    const [constant] = marksOf('const A = 30u; // @slider 1..8').constants;
    expect(constant).toMatchObject({ min: 1, max: 30, value: 30 });
  });

  test('moves in a draft too, and leaves that a draft', async () => {
    const { edits, constants, running } = lab();
    const constant = constants.marks.value.constants.find(({ name }) => name === 'LICKS');
    edits.type('sear.wgsl', noted(SHADER_FILES['sear.wgsl']));
    await constants.set(constant, 5);
    expect(edits.drafts.value['sear.wgsl']).toMatch(/A note[^]*LICKS = 5u/);
    expect(running('sear')).not.toContain('A note');
  });
});
