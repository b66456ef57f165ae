// No cliffs: a plate is changed by small steps, one quantity at a time, and judged at each.
import { expect, test } from 'vitest';

import { botFor } from '../../src/bots/bots.ts';
import { DAYS } from '../../src/content/days.ts';
import { fieldOf, SURFACE_KINDS } from '../../src/engine/fields/layout.ts';
import { mean } from '../../src/engine/math/scalar.ts';
import { CLOSING_TICK, CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { verdictOn } from '../../src/game/verdict.ts';
import { setTemperature, temperatureOf } from '../../src/heat/core.ts';
import { EVERYTHING, mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

const ORDERED = ['browning', 'spread'];
const FIELDS = [...ORDERED, 'damage', 'bitterness', 'ash'];
const COARSE_STEPS = 12;
/** A step is this share of the whole way: half a hundredth of browning, or a quarter of a kelvin. */
const SMALL_STEP = 1 / 256;
const MOST_CHANGE = 0.5;
const MOST_SCALE = 2.5;
const KELVIN = 64;

const has = (kitchen, handle, field) =>
  SURFACE_KINDS[kitchen.surfaces[handle].kind].fields.includes(field);

/** The mean of each field over the surface that has most of it. */
function amountsOn(kitchen, fields) {
  const most = (field) =>
    Math.max(
      0,
      ...[...fields].map(([handle, words]) =>
        has(kitchen, handle, field) ? mean([...fieldOf(words, field)]) : 0,
      ),
    );
  return Object.fromEntries(FIELDS.map((field) => [field, most(field)]));
}

/**
 * Each gives the plate with one quantity at some share of the way from far too little to far too much.
 * What was ordered is swept by the `right` amount, or a step of a burnt plate would be no small one.
 */
function changesTo(kitchen, fields, right) {
  const amounts = amountsOn(kitchen, fields);
  const scaling = (field) => (share) => {
    const excess = ORDERED.includes(field) && right[field] ? amounts[field] / right[field] : 1;
    const scale = (share * MOST_SCALE) / Math.max(excess, 1);
    const scaled = [...fields].map(([handle, words]) => {
      if (!has(kitchen, handle, field)) return [handle, words];
      const copy = words.slice();
      const texels = fieldOf(copy, field);
      texels.set(texels.map((amount) => amount * scale));
      return [handle, copy];
    });
    return [kitchen, new Map(scaled)];
  };
  const warming = (share) => {
    const copy = structuredClone(kitchen);
    const shift = (share - 0.5) * KELVIN;
    for (const { inside } of copy.items) {
      inside.peaks.forEach((peak, cell) => {
        inside.peaks[cell] = peak + shift;
        setTemperature(inside.heat, cell, temperatureOf(inside.heat, cell) + shift);
      });
    }
    return [copy, fields];
  };
  const present = FIELDS.filter((field) => amounts[field] > 0);
  return { ...Object.fromEntries(present.map((field) => [field, scaling(field)])), warming };
}

/** Halves any stretch over which the score moves by too much, until it is a small step. */
function cliffsIn(scoreAt) {
  function between(low, from, high, to) {
    if (Math.abs(to - from) <= MOST_CHANGE + 1e-9) return [];
    if (high - low <= SMALL_STEP) return [`${from} to ${to} at ${low.toFixed(3)}`];
    const middle = (low + high) / 2;
    const score = scoreAt(middle);
    return [...between(low, from, middle, score), ...between(middle, score, high, to)];
  }
  const scores = Array.from({ length: COARSE_STEPS + 1 }, (_, step) =>
    scoreAt(step / COARSE_STEPS),
  );
  return scores
    .slice(1)
    .flatMap((score, step) =>
      between(step / COARSE_STEPS, scores[step], (step + 1) / COARSE_STEPS, score),
    );
}

test('a cliff is found, however narrow', () => {
  expect(cliffsIn((share) => (share < 0.3 ? 5 : 5.6) + share)).toHaveLength(1);
  expect(cliffsIn((share) => 10 * share)).toEqual([]);
});

/** Days with few pieces, which are quick to judge. */
const SAMPLED_DAYS = [6, 8, 9, 13, 16, 21, 23];

test.each(EVERYTHING ? DAYS.map(({ number }) => number) : SAMPLED_DAYS)(
  'day %i has no cliff',
  async (day) => {
    const cliffs = [];
    let right;
    for (const style of ['careful', 'careless']) {
      const plan = planFor(day);
      const cook = new CookRun(plan, mirror(), { player: botFor(plan, style) });
      await runUntil(cook, CLOSING_TICK / 12);
      const served = await cook.fields();
      right ??= amountsOn(cook.kitchen, served);
      for (const [name, changed] of Object.entries(changesTo(cook.kitchen, served, right))) {
        const found = cliffsIn((share) => {
          const [kitchen, fields] = changed(share);
          return verdictOn(kitchen, cook.setup, (surface) => fields.get(surface)).scorecard.score;
        });
        cliffs.push(...found.map((cliff) => `${style} ${name}: ${cliff}`));
      }
    }
    expect(cliffs).toEqual([]);
  },
);
