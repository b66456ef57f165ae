// The decisions behind a verdict, on made-up machines.
import { describe, expect, it } from 'vitest';

import { clockFor, clockNotes, timingBy } from '../../bench/kernels/timestamps.ts';
import { choicesIn, searchFor } from '../../bench/page/address.ts';
import { FULL, QUICK, SECTIONS, selectionOf } from '../../bench/selection.ts';
import { climb, slicesInRealTime } from '../../bench/verdict/ladder.ts';
import { parityOf, verdictLines } from '../../bench/verdict/lines.ts';
import { hang } from '../../bench/wall/look.ts';
import { LIFE_TICKS, Toasting } from '../../bench/wall/toasting.ts';
import { fieldOf } from '../../src/engine/fields/layout.ts';
import { AMOUNT_ONE } from '../../src/engine/math/fixed.ts';
import { mirror } from '../support/backends.ts';

const BUDGET_MS = 3000;

/** The mirror takes 0.02 ms a slice. A rung takes eight ticks of each, and at least `rungMs`. */
async function ladderOf(gpuMsFor, rungMs = 150) {
  let nowMs = 0;
  const timing = (medianMs) => ({ medianMs, spread: 0.02 });
  async function measure(slices) {
    nowMs += Math.max(rungMs, 8 * (gpuMsFor(slices) + 0.02 * slices));
    return { slices, gpu: timing(gpuMsFor(slices)), mirror: timing(0.02 * slices) };
  }
  const rungs = await climb({ measure, most: 256, budgetMs: BUDGET_MS, now: () => nowMs });
  const lines = verdictLines({ adapter: 'a', verdict: { asked: 1, kernels: [], rungs } });
  return { rungs, nowMs, speed: lines[1].answer.text, overtaking: lines[2].answer.text };
}

describe('the ladder of slices', () => {
  it('finds the very count at which the GPU takes the lead', async () => {
    const found = await ladderOf((slices) => 0.2 + 0.001 * slices);
    expect(found).toMatchObject({ overtaking: 'At 11 slices', speed: '11× as fast' });
    expect(found.nowMs).toBeLessThan(BUDGET_MS);
    expect(slicesInRealTime(found.rungs)).toBe(9356);
  });

  it('gives only a bound when time runs out', async () => {
    expect((await ladderOf((slices) => 0.2 + 0.001 * slices, 1000)).overtaking).toBe(
      'By 16 slices',
    );
  });

  it('says that a slow GPU does not overtake up to the count measured', async () => {
    expect(await ladderOf((slices) => 0.4 * slices)).toMatchObject({
      overtaking: 'Never, up to 256 slices',
      speed: '20× slower',
    });
    const slower = await ladderOf((slices) => 8 * slices);
    expect(slower.overtaking).toBe('Never, up to 16 slices');
    expect(slower.nowMs).toBeLessThan(BUDGET_MS);
  });

  it('does not count a lead that is lost again', async () => {
    const { overtaking } = await ladderOf((slices) => (slices < 100 ? 0.01 : 0.03) * slices);
    expect(overtaking).toBe('Never, up to 256 slices');
    expect((await ladderOf((slices) => 0.001 * slices)).overtaking).toBe('From the first slice');
  });
});

it('calls the two equal only after every check, and different after any', () => {
  const kernel = (differing) => ({ name: 'cook', words: 9, differing });
  const cook = (gpuHash) => ({ day: 1, ticks: 9, mirrorHash: 'a', gpuHash });
  const parity = (kernels, cooked) => parityOf({ verdict: { asked: 2, kernels, cook: cooked } });
  expect(parity([kernel(0), kernel(0)], cook('a'))).toBe('equal');
  expect(parity([kernel(0), kernel(0)], undefined)).toBeUndefined();
  expect(parity([kernel(0)], cook('a'))).toBeUndefined();
  expect(parity([], cook(undefined))).toBeUndefined();
  expect(parity([kernel(1)], undefined)).toBe('differs');
  expect(parity([kernel(0), kernel(0)], cook('b'))).toBe('differs');
});

describe("the GPU's clock", () => {
  const samplesOf = (stamps) =>
    stamps.map((stampedMs) => ({ repeats: 2, elapsedMs: 30, stampedMs }));

  it.each([
    ['timestamps', [28, 28, 29], 14],
    ['timestamps', [1, 28, 31], 14],
    ['absent', [undefined, undefined, undefined], 15],
    ['zero', [0, 0, 0], 15],
    ['zero', [28, 0, 28], 15],
    ['absurd', [28, -5, 28], 15],
    ['absurd', [28, 28, 1e9], 15],
    ['absurd', [28, NaN, 28], 15],
    ['absurd', [0.7, 0.7, 0.7], 15],
  ])('is %s when a queue of 30 ms is stamped %j', (clock, stamps, medianMs) => {
    expect(clockFor(samplesOf(stamps))).toBe(clock);
    expect(timingBy(clock, samplesOf(stamps)).medianMs).toBe(medianMs);
  });

  it('is named, with the kernels that fell back', () => {
    const rows = [
      { name: 'cook', clock: 'timestamps' },
      { name: 'dip', clock: 'zero' },
    ];
    expect(clockNotes(rows)[1]).toBe("Timestamps read zero, so the queue's time is given for dip.");
    expect(clockNotes([{ name: 'cook', clock: 'absent' }])).toEqual([
      "The adapter offers no timestamps, so the queue's time is given for every kernel.",
    ]);
  });
});

describe('a selection in an address', () => {
  const selected = (search) => {
    const { sections, settings } = selectionOf(choicesIn(search));
    return { names: sections.map(({ name }) => name), settings };
  };

  it('is read as the flags are, however it is typed', () => {
    expect(
      selected('?only=Parity,+kernels,&kernels=flow&kernels=cook&slices=16,2,02&quick=1'),
    ).toEqual({
      names: ['parity', 'kernels'],
      settings: { ...QUICK, kernels: ['flow', 'cook'], slices: [2, 16] },
    });
    expect(selected('?kernels=flow').names).toEqual(['kernels']);
    expect(choicesIn('?utm_source=chat')).toBeUndefined();
  });

  it('runs again what was chosen', () => {
    const choices = { only: 'days,peer', slices: '1,4', 'whole-days': true };
    expect(choicesIn(searchFor(choices))).toEqual(choices);
    expect(selected(searchFor({}))).toEqual({
      names: SECTIONS.map(({ name }) => name),
      settings: FULL,
    });
  });

  it.each([
    ['?only=toast', 'there is no section "toast"'],
    ['?only=', 'there is no section ""'],
    ['?kernels=constructor', 'there is no kernel "constructor"'],
    ['?slices=1e3', 'from 1 to 1024'],
    [`?slices=${Array.from({ length: 17 }, (_, index) => index + 1).join()}`, '1 to 16 counts'],
  ])('refuses %s', (search, reason) => expect(() => selected(search)).toThrow(reason));
});

describe('the wall', () => {
  it.each([1, 7, 38, 1024])('hangs %i slices apart and inside the glass', (slices) => {
    const { cell, corners } = hang(slices, 640, 480);
    expect(new Set(corners.map(({ x, y }) => `${Math.floor(x / cell)} ${y}`)).size).toBe(slices);
    expect(
      corners.filter(({ x, y }) => x < 0 || y < 0 || x + cell > 640 || y + cell > 480),
    ).toEqual([]);
    expect(slices * cell ** 2).toBeGreaterThan((640 * 480) / 2);
  });

  it('runs from pale to charred, and cuts a burnt slice afresh', async () => {
    const backend = mirror(9);
    const toasting = new Toasting(backend, 8);
    const middles = async () =>
      (await backend.read([0, 7])).map(
        (words) => fieldOf(words, 'browning')[64 * 129] / AMOUNT_ONE,
      );
    const [palest, darkest] = await middles();
    expect(palest).toBeLessThan(0.15);
    expect(darkest).toBeGreaterThan(0.9);
    toasting.advance(LIFE_TICKS / 4);
    const [browner, fresh] = await middles();
    expect(browner).toBeGreaterThan(palest + 0.1);
    expect(fresh).toBe(0);
  });
});
