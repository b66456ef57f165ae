// A result as a file, a link and a kept run, and two of them compared.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';

import { commitOf } from '../../bench/commit-stamp.ts';
import { comparisonMarkdown, headlineMarkdown } from '../../bench/report/markdown.ts';
import { compareRuns } from '../../bench/results/comparison.ts';
import { keepRun, keptRuns, MOST_KEPT } from '../../bench/results/history.ts';
import { linkTo, LONGEST_LINK, readLink, readSharedResult } from '../../bench/results/link.ts';
import { figuresOf, sectionsIn } from '../../bench/results/measurements.ts';
import { compactJson, readResult } from '../../bench/results/result.ts';
import { SECTIONS, selectionLike } from '../../bench/selection.ts';
import { scratchFolder } from '../support/scratch.ts';

const fixture = (name) => readFileSync(`tests/fixtures/bench/${name}`, 'utf8');
/** As the tool wrote it before results had a header, with each list cut short. */
const BARE = readResult(fixture('bare.json'));
const VERDICT = readLink(fixture('verdict-v1.link.txt'));
const ADDRESS = 'https://toast.example/bench/';
const packed = (text) => `#result=1.${deflateSync(text).toString('base64url')}`;

describe('the format', () => {
  it('opens a link of version 1, and a file with no header', () => {
    expect(headlineMarkdown(VERDICT)).toMatch(/Every kernel +\| 33 of 33 equal to the bit/);
    expect(BARE).toMatchObject({ date: null, commit: null, ending: { kind: 'finished' } });
    for (const name of sectionsIn(BARE))
      expect(figuresOf({ [name]: BARE[name] }), name).not.toEqual([]);
    expect(sectionsIn(BARE)).toHaveLength(12);
  });

  it('names the fault in a file with no header', () => {
    const text = fixture('bare.json').replace(/"waitMs":[^,]+/, '"waitMs":null');
    expect(() => readResult(text)).toThrow('waitMs must be number');
  });

  it('carries a result through a link, even a wrapped one', () => {
    const link = linkTo(BARE, ADDRESS);
    const wrapped = `<${link.replaceAll(/.{72}/g, '$&\r\n> ')}>.`;
    for (const text of [link, wrapped, wrapped.replaceAll(' ', '%20'), compactJson(BARE)])
      expect(compactJson(readSharedResult(text))).toBe(compactJson(BARE));
  });

  it.each([
    ['cut short', linkTo(VERDICT, ADDRESS).slice(0, -9)],
    ['cut short', '#result='],
    ['from a newer TOASTSIM', '#result=2.abc'],
    ['from a newer TOASTSIM', packed(JSON.stringify({ ...VERDICT, version: 2 }))],
    ['not a TOASTSIM benchmark result', packed('{"format":"toastsim-day"}')],
    [
      'adapter must have a length',
      packed(JSON.stringify({ ...VERDICT, adapter: 'a'.repeat(501) })),
    ],
    ['date', packed(JSON.stringify({ ...VERDICT, date: 'yesterday' }))],
    ['more entries', packed(JSON.stringify({ ...VERDICT, kernels: Array(2001).fill(0) }))],
    ['longer than the limit', `#result=1.${'A'.repeat(LONGEST_LINK)}`],
    ['unpacks to more', packed(' '.repeat(5e6))],
  ])('refuses a link with "%s"', (reason, link) => expect(() => readLink(link)).toThrow(reason));

  it("keeps a stranger's text as text in Markdown and in a terminal", () => {
    const adapter = 'a|b\n# [c](https://d.example) <img src=e> \u001b[2J `f`';
    const result = readResult({ ...VERDICT, adapter });
    const plain = String.raw`a\|b # \[c\](https\://d.example) \<img src=e\> \[2J \`f\``;
    expect(headlineMarkdown(result)).toContain(`- Adapter: ${plain}\n`);
    expect(comparisonMarkdown(VERDICT, result, compareRuns(VERDICT, result))).not.toMatch(
      /[^\\]<img/,
    );
  });
});

describe('kept runs', () => {
  function storageOf(entries = {}) {
    const items = new Map(Object.entries(entries));
    return {
      get length() {
        return items.size;
      },
      key: (index) => [...items.keys()][index],
      getItem: (key) => items.get(key),
      setItem: (key, text) => items.set(key, text),
      removeItem: (key) => items.delete(key),
    };
  }
  const on = (day, result) => ({ ...result, date: new Date(Date.UTC(2030, 0, day)).toISOString() });

  it('are the newest, and visits push out neither a long run nor what cannot be read', () => {
    const strange = { 'toastsim-bench/0': '{"format":"toastsim-bench","version":9}', save: 'x' };
    const storage = storageOf(strange);
    keepRun(storage, on(1, BARE));
    for (let day = 2; day <= 15; day++) keepRun(storage, on(day, VERDICT));
    const days = keptRuns(storage).map(({ date }) => new Date(date).getUTCDate());
    expect(days).toEqual([...Array.from({ length: MOST_KEPT }, (_, index) => 15 - index), 1]);
    for (const [key, text] of Object.entries(strange)) expect(storage.getItem(key)).toBe(text);
  });
});

describe('a comparison', () => {
  const run = (medianMs, timesRealTime, spread) => ({
    ...VERDICT,
    verdict: undefined,
    verifying: [{ ticks: 1, medianMs, spread }],
    morning: { timesRealTime, spread },
  });
  const outcomes = (before, after) =>
    compareRuns(before, after).changes.map(
      ({ after: { name }, outcome }) => `${name[0]} ${outcome}`,
    );

  it('counts a change only beyond the noise, and knows which way is better', () => {
    expect(outcomes(run(10, 10, 0.04), run(12, 12, 0.04))).toEqual(['V worse', 'B better']);
    expect(outcomes(run(12, 12, 0.04), run(10, 10, 0.04))).toEqual(['B worse', 'V better']);
    expect(outcomes(run(10, 10, 0.08), run(12, 12, 0.04))).toEqual([
      'B within noise',
      'V within noise',
    ]);
    expect(outcomes(run(10, 10, 0), run(10.3, 10.3, 0))).toEqual([
      'B within noise',
      'V within noise',
    ]);
  });

  it('does not let a change between two runs of one commit pass for the code', () => {
    const warnings = (commit) =>
      compareRuns({ ...run(10, 10, 0), commit }, { ...run(20, 20, 0), commit }).warnings;
    expect(warnings('abc1234')).toEqual([expect.stringContaining('one commit')]);
    expect([warnings('abc1234-dirty'), warnings(null)]).toEqual([[], []]);
  });

  it('warns of another adapter, other settings, another clock and a run cut short', () => {
    expect(compareRuns(BARE, BARE).warnings).toEqual([]);
    const other = {
      ...BARE,
      adapter: 'another',
      settings: { ...BARE.settings, rounds: 1 },
      kernels: BARE.kernels.map((row) => ({ ...row, clock: 'timestamps' })),
      ending: { kind: 'stopped' },
    };
    expect(compareRuns(BARE, other).warnings).toEqual(
      ['adapters', 'clocks', 'settings', 'stopped'].map((word) => expect.stringContaining(word)),
    );
  });

  it('can repeat the earlier run', () => {
    const { sections, settings } = selectionLike(
      { ...VERDICT, fire: [], settings: BARE.settings },
      SECTIONS,
    );
    expect(sections.map(({ name }) => name)).toEqual(['verdict', 'fire']);
    expect(settings).toMatchObject({ slices: [1, 16, 256], rounds: 5 });
  });
});

const checkout = scratchFolder();

it('names the commit of a checkout, and none for a folder that merely lies inside one', () => {
  const git = (words) =>
    execFileSync(
      'git',
      `-c user.name=a -c user.email=a@b.example -c commit.gpgsign=false ${words}`.split(' '),
      {
        cwd: checkout,
        encoding: 'utf8',
      },
    ).trim();
  expect(commitOf(checkout)).toBeNull();
  writeFileSync(join(checkout, 'file'), 'one');
  for (const words of ['init -q', 'add file', 'commit -m first', 'tag -a v1 -m one']) git(words);
  expect(commitOf(checkout)).toBe(git('rev-parse --short HEAD'));
  writeFileSync(join(checkout, 'file'), 'other');
  expect(commitOf(checkout)).toMatch(/-dirty$/);
  mkdirSync(join(checkout, 'unpacked'));
  expect(commitOf(join(checkout, 'unpacked'))).toBeNull();
});
