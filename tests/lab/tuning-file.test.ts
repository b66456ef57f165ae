import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { readTuningFile, tuningFileText } from '../../src/formats/tuning-file.ts';
import { applyTuning } from '../../src/game/tuning.ts';
import { tunablesOf } from '../../src/content/tuning-ranges.ts';
import { LiveTuning } from '../../src/lab/tuning/live-tuning.ts';

const SAMPLE = readFileSync('tests/fixtures/tuning-v1.json', 'utf8');
const SAMPLE_CHANGES = {
  'cooking.browningRate': 0.02,
  'foods.white.sugar': 1.25,
  'toaster.toasters.glass_toaster.pattern.bands': 4,
};

test('the frozen sample still reads, as saved on Windows too', () => {
  expect(readTuningFile(SAMPLE)).toEqual({ changes: SAMPLE_CHANGES, rulesChanged: true });
  expect(readTuningFile(`\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`).changes).toEqual(
    SAMPLE_CHANGES,
  );
});

test('every default, and both ends of every slider, can be exported and imported', () => {
  for (const pick of [({ value }) => value, ({ range }) => range.min, ({ range }) => range.max]) {
    const changes = Object.fromEntries(
      tunablesOf(DEFAULT_TUNING).map((each) => [each.path, pick(each)]),
    );
    expect(readTuningFile(tuningFileText(changes))).toEqual({ changes, rulesChanged: false });
  }
});

test.each([
  ['an unknown key', SAMPLE.replace('white.sugar', 'white.suger'), /"breads\.white\.suger"/],
  ['an inherited name', SAMPLE.replace('breads.white.sugar', '__proto__'), /"__proto__"/],
  ['a value out of range', SAMPLE.replace('1.25', '-1'), /foods\.white\.sugar must be >=0/],
  ['a value too large for a number', SAMPLE.replace('1.25', '1e999'), /foods\.white\.sugar/],
  ['a number in quotes', SAMPLE.replace('1.25', '"1,25"'), /foods\.white\.sugar must be number/],
  ['a fraction of a count', SAMPLE.replace(': 4', ': 4.5'), /pattern\.bands must be a whole/],
  ['a misspelt heading', SAMPLE.replace('"rules"', '"rule"'), /rule is not a known key/],
  ['a list of changes', tuningFileText([]), /changes must be/],
  ['a newer version', SAMPLE.replace('"version": 1', '"version": 3'), /version 3, from a newer/],
  ['another format', SAMPLE.replace('-tuning', '-replay'), /not a TOASTSIM tuning file/],
  ['half a file', SAMPLE.slice(0, 90), /not valid JSON/],
])('%s is named, and changes nothing', (_, text, message) => {
  const tuning = new LiveTuning(() => {});
  tuning.set('cooking.wetPace', 0.5);
  const before = tuning.current.value;
  expect(() => tuning.import(text)).toThrow(message);
  expect(tuning.current.value).toBe(before);
});

test('a saved table wins over the slider of a value that it changes, and leaves the others', () => {
  const tuning = new LiveTuning(() => {});
  tuning.import(SAMPLE);
  tuning.replaceDefaults(applyTuning({ 'foods.white.sugar': 2 }));
  expect(tuning.current.value.foods.white.sugar).toBe(2);
  expect(tuning.current.value.cooking.browningRate).toBe(0.02);
});

test('a saved table that has lost a number is refused', () => {
  const tuning = new LiveTuning(() => {});
  const { wetPace: _, ...cooking } = DEFAULT_TUNING.cooking;
  expect(() => tuning.replaceDefaults({ ...DEFAULT_TUNING, cooking })).toThrow(/cooking\.wetPace/);
  expect(tuning.defaults.value).toBe(DEFAULT_TUNING);
});
